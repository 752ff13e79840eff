from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("map_single", start_date=datetime(2025, 1, 1), schedule=None):

    @task(map_index_template="{{ task.op_kwargs.x }}")
    def work(x):
        return {"x": x}

    @task(multiple_outputs=True)
    def split(x):
        return {"k": x}

    @task
    def collect(values, ti=None):
        return [type(values).__name__, type(ti.xcom_pull(task_ids="work")).__name__]

    collect(work.expand(x=["a"]))
    collect(split.expand(x=[1])["k"])
