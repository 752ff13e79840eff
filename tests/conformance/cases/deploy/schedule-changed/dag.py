from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("dep_schedule", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="0 0 * * *", catchup=True):
    EmptyOperator(task_id="a")
