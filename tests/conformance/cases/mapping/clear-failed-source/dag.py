from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("map_source", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items(ti=None):
        return [1, 2][: 2 // (ti.try_number - 1)]

    @task
    def work(x):
        return x

    work.expand(x=items()) >> EmptyOperator(task_id="after")
