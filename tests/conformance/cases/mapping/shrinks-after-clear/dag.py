from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable

with DAG("map_shrinks", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return list(range(int(Variable.get("map_size"))))

    @task
    def work(x):
        return x + 10

    @task
    def collect(values):
        return list(values)

    collect(work.expand(x=items()))
