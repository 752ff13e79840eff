from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

first, second = Dataset("test://manual/a"), Dataset("test://manual/b")

with DAG("asset_manual", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first", outlets=[first]) >> BashOperator(task_id="second", bash_command="sleep 3; test {{ ds }} = 2025-06-02", outlets=[second])

with DAG("asset_manual_consumer", start_date=datetime(2025, 1, 1), schedule=[first, second]):

    @task
    def count(**context):
        key = "triggering_asset_events" if "triggering_asset_events" in context else "triggering_dataset_events"
        return sum(len(events) for events in context[key].values())

    count()
