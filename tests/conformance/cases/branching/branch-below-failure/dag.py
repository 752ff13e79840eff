from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("branch_lenient", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch(trigger_rule="all_done", retries=1, retry_delay=timedelta(seconds=1))
    def pick(value, ti=None):
        return "recover" if ti.try_number == 2 and value is None else "nope"

    @task
    def load():
        raise ValueError

    pick(load()) >> [EmptyOperator(task_id="recover"), EmptyOperator(task_id="publish")] >> EmptyOperator(task_id="end", trigger_rule="one_success")
