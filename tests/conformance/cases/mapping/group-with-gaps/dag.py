from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_gaps", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def step(x):
        return x or None

    @task_group
    def g(x):
        return step(x)

    @task
    def count(values):
        return [len(values), [bool(value) for value in values], [value is None for value in values]]

    count(g.expand(x=[0, 1]))
