from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("map_builtin", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [1]

    @task
    def work(n):
        return n

    work.expand(n=rows().map(str))
