from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("one_index", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def first(x, ti=None):
        return x * 10 + ti.try_number

    @task
    def second(x):
        return x

    second.expand(x=first.expand(x=[1, 2])) >> EmptyOperator(task_id="end")
