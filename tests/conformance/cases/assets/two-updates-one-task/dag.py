from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

first, second = Dataset("test://twice/a"), Dataset("test://twice/b")

with DAG("asset_twice", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="one", outlets=[first]) >> EmptyOperator(task_id="two", outlets=[first]) >> BashOperator(task_id="three", bash_command="sleep 3", outlets=[second])

with DAG("asset_twice_consumer", start_date=datetime(2025, 1, 1), schedule=[first, second]):

    @task
    def consume(**context):
        found = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return sorted(event.source_task_id for events in found.values() for event in events)

    consume()
