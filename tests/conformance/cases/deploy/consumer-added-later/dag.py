from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

FIRST, SECOND = Dataset("s3://deployed/first"), Dataset("s3://deployed/second")

with DAG("dep_producer", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="write", outlets=[FIRST])

with DAG("dep_consumer", start_date=datetime(2025, 1, 1), schedule=[FIRST, SECOND]):

    @task
    def read(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return sum(map(len, events.values()))

    read()
