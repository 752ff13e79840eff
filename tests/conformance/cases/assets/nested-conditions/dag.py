from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

A, B_, C = (Dataset(f"s3://nested/{name}") for name in "abc")

for asset in (A, B_, C):
    with DAG(f"nested_{asset.uri[-1]}", start_date=datetime(2025, 1, 1), schedule=None):
        EmptyOperator(task_id="write", outlets=[asset])

with DAG("nested_consumer", start_date=datetime(2025, 1, 1), schedule=A | (B_ & C)):

    @task
    def read(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return sorted(event.source_dag_id for found in events.values() for event in found)

    read()
