from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("trigger_odd", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="paused", trigger_dag_id="trigger_odd_paused", logical_date="2025-06-02T00:00:00Z")
    TriggerDagRunOperator(task_id="early", trigger_dag_id="trigger_odd_early", logical_date="2024-06-02")

with DAG("trigger_odd_paused", start_date=datetime(2025, 1, 1), schedule=None, is_paused_upon_creation=True):
    EmptyOperator(task_id="a")

with DAG("trigger_odd_early", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a")
