from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("map_group_results", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def double(x):
        return x * 2

    @task
    def peek(value, ti=None):
        pulled = ti.xcom_pull(task_ids="each.double")
        return [value, pulled if isinstance(pulled, int) else list(pulled)]

    @task
    def collect(values):
        return [list(values), len(values), values[-1]]

    @task_group
    def each(x, y):
        doubled = double(x)
        peek(doubled)
        return doubled

    collect(each.expand_kwargs([{"x": 1, "y": 0}, {"x": 2, "y": 0}]))
