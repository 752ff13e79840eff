from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("dep_once", start_date=datetime(2025, 6, 1, 5), end_date=datetime(2025, 6, 3), schedule="@once", catchup=True):
    EmptyOperator(task_id="a")

with DAG("dep_none", start_date=datetime(2025, 6, 1), schedule=None):
    EmptyOperator(task_id="a")
