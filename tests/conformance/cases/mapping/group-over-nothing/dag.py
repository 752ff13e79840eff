from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("map_group_empty", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items(fail):
        if fail:
            raise ValueError
        return []

    @task
    def work(x):
        return x

    @task_group
    def each(x):
        work(x) >> EmptyOperator(task_id="lenient", trigger_rule="all_done")
        EmptyOperator(task_id="loose")

    each.expand(x=items(False)) >> EmptyOperator(task_id="after_empty", trigger_rule="none_failed")
    each.expand(x=items(True)) >> EmptyOperator(task_id="after_failed", trigger_rule="all_done")
