from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable

with DAG("map_grows", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return list(range(int(Variable.get("map_grow"))))

    @task
    def more(values):
        return [*values, 9]

    @task
    def work(x):
        return x

    values = items()
    work.expand(x=values)
    work.expand(x=more(values))
