from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("map_mark", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        raise ValueError

    @task
    def work(x):
        return 1 // x

    @task
    def collect(values):
        return list(values)

    collect(work.expand(x=[0, 1]))
    work.expand(x=items()) >> EmptyOperator(task_id="after")
