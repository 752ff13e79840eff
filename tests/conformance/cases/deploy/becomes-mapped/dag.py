from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("dep_mapped", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        return n

    @task
    def rows():
        return [1, 2]

    source = rows()
    work.override(task_id="literal")(0), work.override(task_id="dynamic")(source)
