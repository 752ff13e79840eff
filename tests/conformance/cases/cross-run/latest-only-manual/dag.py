from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator

with DAG("latest_manual", start_date=datetime(2025, 1, 1), schedule=None):
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="below", outlets=[Dataset("test://latest/a")])

with DAG("latest_asset", start_date=datetime(2025, 1, 1), schedule=[Dataset("test://latest/a")]):
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="below")
