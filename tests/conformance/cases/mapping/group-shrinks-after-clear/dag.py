from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.models import Variable

with DAG("group_shrink", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return list(range(int(Variable.get("group_shrink_size"))))

    @task
    def first(n):
        return n

    @task
    def second(n):
        return n + 10

    @task(trigger_rule="none_failed")
    def total(values):
        return list(values)

    @task_group
    def each(n):
        return second(first(n))

    total(each.expand(n=items()))
