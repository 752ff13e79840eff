from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("self_past", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    wait = ExternalTaskSensor(task_id="wait", external_dag_id="self_past", external_task_id="end", execution_delta=timedelta(days=1), timeout=45, poke_interval=3, soft_fail=True)
    wait >> EmptyOperator(task_id="end", trigger_rule="none_failed")
