from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.python import ShortCircuitOperator

with DAG("map_below_gate", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(x):
        return x

    @task_group
    def each(x):
        work(x)

    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: False)
    gate >> work.override(trigger_rule="all_done").expand(x=[1, 2]) >> work.override(trigger_rule="all_done").expand(x=[3])
    gate >> each.expand(x=[1])
