from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator

with DAG("clear_paused", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a") >> EmptyOperator(task_id="b") >> EmptyOperator(task_id="c")
