from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("mark_index", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def first(x):
        raise ValueError(x)

    @task_group
    def g(x):
        first(x) >> EmptyOperator(task_id="second")

    g.expand(x=[1, 2]) >> EmptyOperator(task_id="end")
