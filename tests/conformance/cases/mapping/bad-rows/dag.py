from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("map_bad_rows", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def give(value):
        return value

    @task
    def work(x, y=0):
        return [x, y]

    work.partial(y=1).expand_kwargs(give([{"x": 1}, {"x": 2, "y": 2}, 3, {"z": 1}]))
    work.expand(x=give(None))
    work.expand(x=give(list(range(1025))))
