from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("map_collect", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(x):
        raise ValueError(x)

    @task(trigger_rule="all_done")
    def collect(values):
        return None if values is None else ["items", *values]

    collect(work.expand(x=[]))
    collect(work.expand(x=[1]))
