from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("dep_edit", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [1, 2]

    @task
    def work(n):
        return n

    work.override(task_id="second").expand(n=work.override(task_id="first").expand(n=rows())) >> EmptyOperator(task_id="end")
