from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_of_one", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def step(x):
        return [x, x]

    @task_group
    def g(x):
        return step(x)

    @task
    def gather(values, ti=None):
        return [list(values), list(ti.xcom_pull(task_ids="g.step"))]

    gather(g.expand(x=[1]))
