from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("map_join", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return [1, 2]

    @task
    def work(x):
        return x

    @task(trigger_rule="none_failed_min_one_success")
    def join(x):
        return x

    @task_group
    def each(x):
        join(work(x))

    each.expand(x=items()) >> EmptyOperator(task_id="after", trigger_rule="none_failed")
