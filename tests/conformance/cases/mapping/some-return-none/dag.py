from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("some_none", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def keep(x):
        return [x, x] if x % 2 else None

    @task
    def show(x):
        return x

    @task
    def count(values):
        return [len(values), bool(values), sum(values, [])]

    kept = keep.expand(x=[1, 2, 3])
    show.expand(x=kept)
    count(kept)
