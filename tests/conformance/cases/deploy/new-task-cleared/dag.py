from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("dep_lacks", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first")
