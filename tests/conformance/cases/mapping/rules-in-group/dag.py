from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("map_group_rules", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return [0, 1]

    @task
    def work(x):
        return 1 / x

    @task_group
    def each(x):
        rules = ("one_failed", "one_success", "all_failed", "all_done", "none_skipped", "none_failed", "all_skipped")
        work(x) >> [EmptyOperator(task_id=rule, trigger_rule=rule) for rule in rules]

    each.expand(x=items())
