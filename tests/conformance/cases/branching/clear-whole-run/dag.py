from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator

with DAG("whole_run", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def pick():
        return Variable.get("whole_run")

    left = task(lambda x: x, task_id="left").expand(x=[1, 2])
    pick() >> [left, EmptyOperator(task_id="right")] >> EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success") >> EmptyOperator(task_id="drop").as_teardown()
