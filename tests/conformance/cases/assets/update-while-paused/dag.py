from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("miss_out", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="make", outlets=[Dataset("x://miss")])

with DAG("miss_in", start_date=datetime(2025, 1, 1), schedule=[Dataset("x://miss")], is_paused_upon_creation=True, default_args={"depends_on_past": True}):

    @task
    def count(**context):
        events = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return [[event.source_run_id[:8], event.source_task_id, event.source_map_index] for each in events.values() for event in each]

    count()
