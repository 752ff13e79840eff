from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("branch_result", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def choose():
        return "read"

    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def gate(rows):
        return rows

    @task(trigger_rule="none_failed")
    def read(value):
        return repr(value)

    @task
    def work(n):
        return n

    choice = choose()
    read(choice)
    choice >> EmptyOperator(task_id="other")
    work.expand(n=gate([1, 2]))
    closed = gate.override(task_id="closed")([])
    work.override(task_id="none").expand(n=closed) >> read.override(task_id="last")(1)
