from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("map_over_failed", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def first(x):
        return 6 // x

    @task(trigger_rule="all_done")
    def second(x):
        return x

    results = first.expand(x=[1, 0, 2])
    second.expand(x=results)
    second.override(task_id="strict", trigger_rule="all_success").expand(x=results)
