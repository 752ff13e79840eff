from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

OLD, NEW = Dataset("s3://deployed/old"), Dataset("s3://deployed/new")

with DAG("dep_other_producer", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="write", outlets=[NEW])

with DAG("dep_switcher", start_date=datetime(2025, 1, 1), schedule=[OLD]):

    @task
    def read(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return sum(map(len, events.values()))

    read()
