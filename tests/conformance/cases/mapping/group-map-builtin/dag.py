from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_builtin", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return ["a"]

    @task
    def work(n):
        return n

    @task_group
    def item(n):
        work(n)

    item.expand(n=rows().map(str))
