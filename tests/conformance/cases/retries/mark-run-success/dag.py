from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("mark_run_ok", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def a():
        raise ValueError

    @task
    def b(x):
        return x

    b.expand(x=a()) >> EmptyOperator(task_id="c")
    BashOperator(task_id="skips", bash_command="exit 99")
