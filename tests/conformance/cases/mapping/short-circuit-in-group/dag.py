from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("map_gate", start_date=datetime(2025, 1, 1), schedule=None):

    @task.short_circuit
    def gate(x):
        return x

    @task
    def work():
        return "ran"

    @task_group
    def each(x):
        gate(x) >> work() >> EmptyOperator(task_id="last", trigger_rule="all_done")

    each.expand(x=[0, 1]) >> EmptyOperator(task_id="after", trigger_rule="none_failed")
