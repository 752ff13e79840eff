from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("passes_id", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 1), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    TriggerDagRunOperator(task_id="same", trigger_dag_id="passes_id_child", trigger_run_id="{{ run_id }}", logical_date="{{ ds }}")
    TriggerDagRunOperator(task_id="space", trigger_dag_id="passes_id_child", trigger_run_id="at {{ logical_date }}", logical_date="2025-06-02")

with DAG("passes_id_child", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a")
