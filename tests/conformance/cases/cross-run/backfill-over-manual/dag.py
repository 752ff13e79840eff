from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator

with DAG("over_manual", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=False):
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="a")
