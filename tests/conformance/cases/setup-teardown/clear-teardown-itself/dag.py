from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("scope_corners", start_date=datetime(2025, 1, 1), schedule=None):
    create = BashOperator(task_id="create", bash_command="test {{ ti.try_number }} -gt 1")
    create >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="delete").as_teardown(setups=create) >> EmptyOperator(task_id="after", trigger_rule="none_failed")

    @task
    def make(n):
        return n

    @task_group
    def each(n):
        made = make(n)
        made >> EmptyOperator(task_id="use") >> EmptyOperator(task_id="delete").as_teardown(setups=made)

    each.expand(n=[1, 2])
