from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("dep_unmapped", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        return n

    work.expand(n=[1, 2]) >> EmptyOperator(task_id="end")
