from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("lt_unknown_resources", start_date=datetime(2025, 6, 1), schedule=None):
    wrong = BashOperator.partial(task_id="wrong", resources={"memory": 1}).expand(bash_command=["true"])
    right = BashOperator.partial(task_id="right", resources={"cpus": 1}).expand(bash_command=["true"])
    plain = BashOperator(task_id="plain", resources={"cpus": 1}, bash_command="true")
