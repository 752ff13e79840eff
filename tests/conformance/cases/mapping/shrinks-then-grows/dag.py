from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable

with DAG("regrow", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return list(range(int(Variable.get("regrow_size"))))

    @task
    def work(n):
        return n

    @task
    def total(values):
        return list(values)

    total(work.expand(n=items()))
