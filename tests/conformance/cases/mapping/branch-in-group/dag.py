from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("map_branch", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def pick(x):
        return "each.odd" if x % 2 else "each.even"

    @task_group
    def each(x):
        pick(x) >> [EmptyOperator(task_id="odd"), EmptyOperator(task_id="even")] >> EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")

    each.expand(x=[1, 2])
