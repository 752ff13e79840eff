from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.exceptions import AirflowSkipException
from airflow.operators.empty import EmptyOperator

with DAG("group_watchers", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        if n == 1:
            raise ValueError(n)
        if n == 2:
            raise AirflowSkipException
        return n

    @task_group
    def item(n):
        work(n) >> EmptyOperator(task_id="publish")

    group = item.expand(n=[0, 1, 2])
    for rule in ("one_failed", "one_done", "all_failed", "none_skipped", "all_done", "one_success", "all_skipped"):
        group >> EmptyOperator(task_id=rule, trigger_rule=rule)
