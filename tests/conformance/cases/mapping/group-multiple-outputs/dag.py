from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_keys", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [{"a": 1, "b": "x"}, {"a": 2, "b": "y"}]

    @task(multiple_outputs=True)
    def split(a, b):
        return {"left": a, "right": b}

    @task
    def echo(value):
        return value

    @task
    def gather(values):
        return list(values)

    @task_group
    def item(a, b):
        parts = split(a, b)
        echo({"nested": [parts["left"], b]})
        return parts["right"]

    gather(item.expand_kwargs(rows()))
