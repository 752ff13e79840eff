from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("to_nowhere", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="go", trigger_dag_id="to_nowhere_child")
