from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator

with DAG("asset_dates", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="produce", outlets=[Dataset("test://dates/a")])

with DAG("asset_dates_ahead", start_date=datetime(2099, 1, 1), schedule=[Dataset("test://dates/a")]):
    EmptyOperator(task_id="consume")

with DAG("asset_dates_ended", start_date=datetime(2020, 1, 1), end_date=datetime(2021, 1, 1), schedule=[Dataset("test://dates/a")]):
    EmptyOperator(task_id="consume")
