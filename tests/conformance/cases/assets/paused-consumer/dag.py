from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator

with DAG("asset_paused", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="produce", outlets=[Dataset("test://paused/a")])

with DAG("asset_paused_consumer", start_date=datetime(2025, 1, 1), schedule=[Dataset("test://paused/a")], is_paused_upon_creation=True):
    EmptyOperator(task_id="consume")
