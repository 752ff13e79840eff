from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

PARTS = {name: Dataset(f"s3://parts/{name}") for name in ("a", "b", "c")}

with DAG("parts_producer", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=list(PARTS.values()), max_active_tis_per_dagrun=1)
    def write(name, task=None):
        task.outlets = [PARTS[name]]

    write.expand(name=["a", "b"])

for name, asset in PARTS.items():
    with DAG(f"parts_{name}", start_date=datetime(2025, 1, 1), schedule=[asset]):
        EmptyOperator(task_id="read")
