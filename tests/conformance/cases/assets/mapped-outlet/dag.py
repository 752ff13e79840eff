from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator

source, gate = Dataset("test://mapped/a"), Dataset("test://mapped/gate")

with DAG("asset_mapped", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[source])
    def work(x):
        return 1 // x

    work.expand(x=[1, 0, 1]) >> BashOperator(task_id="gate", bash_command="sleep 3", trigger_rule="all_done", outlets=[gate])

with DAG("asset_mapped_consumer", start_date=datetime(2025, 1, 1), schedule=source & gate):

    @task
    def consume(**context):
        found = context.get("triggering_asset_events") or context["triggering_dataset_events"]
        return sorted(event.source_map_index for events in found.values() for event in events)

    consume()
