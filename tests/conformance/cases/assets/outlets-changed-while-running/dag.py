from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

ADDED, DROPPED, HOOKED, TEMPLATED = (Dataset(f"s3://changing/{name}") for name in ("added", "dropped", "hooked", "mapped"))


def drop(context, result=None):
    context["task"].outlets = []


with DAG("changing_outlets", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def adds(task=None):
        task.outlets.append(ADDED)

    @task(outlets=[DROPPED])
    def drops(task=None):
        task.outlets = []

    adds(), drops()
    BashOperator(task_id="hooked", bash_command="true", outlets=[HOOKED], post_execute=drop)

for asset in (ADDED, DROPPED, HOOKED):
    with DAG(f"changing_{asset.uri.rsplit('/')[-1]}", start_date=datetime(2025, 1, 1), schedule=[asset]):
        EmptyOperator(task_id="read")
