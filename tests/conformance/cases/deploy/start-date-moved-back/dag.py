from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("dep_start", start_date=datetime(2025, 6, 2), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True):
    EmptyOperator(task_id="a")
