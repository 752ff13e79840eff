from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("map_unchosen", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return [1, 2]

    @task.branch
    def pick():
        return "other"

    @task
    def work(x):
        return x

    values = items()
    mapped = [work.expand(x=[1, 2]), work.expand(x=values), work.override(trigger_rule="all_done").expand(x=[3])]
    values >> pick() >> [*mapped, EmptyOperator(task_id="other")]
