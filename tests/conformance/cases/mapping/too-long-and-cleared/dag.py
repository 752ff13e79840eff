from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("stale_source", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows(ti=None):
        if ti.try_number > 1:
            raise ValueError("gone")
        return [1, 2]

    @task
    def work(n):
        return n

    work.expand(n=rows()) >> EmptyOperator(task_id="after")
