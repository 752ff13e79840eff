from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("branch_or_group", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [1, 2]

    @task.branch
    def pick():
        return "small"

    @task
    def work(n):
        return n

    @task_group
    def item(n):
        return work.override(task_id="second")(work(n))

    @task(trigger_rule="none_failed_min_one_success")
    def join(many, one):
        return [None if many is None else list(many), one]

    source, small = rows(), work.override(task_id="small")(0)
    many = item.expand(n=source)
    source >> pick() >> [many.operator.task_group, small]
    join(many, small)
