from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("asset_returned", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def produce():
        return Dataset("test://returned/a")

    produce()

with DAG("asset_returned_consumer", start_date=datetime(2025, 1, 1), schedule=[Dataset("test://returned/a")]):
    EmptyOperator(task_id="consume")
