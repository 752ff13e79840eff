from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator

with DAG("map_group_argument", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def show(value):
        return str(value)[:14]

    @task_group
    def each(command):
        BashOperator(task_id="direct", bash_command=command)
        show({"nested": command}["nested"])
        show(f"{command}")

    each.expand(command=["echo {{ ds }}"])
