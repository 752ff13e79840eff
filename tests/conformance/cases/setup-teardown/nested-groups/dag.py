from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.utils.task_group import TaskGroup

with DAG("nested_setups", start_date=datetime(2025, 1, 1), schedule=None):
    with TaskGroup("outer") as outer:
        up = EmptyOperator(task_id="up")
        with TaskGroup("inner") as inner:
            inner_up = BashOperator(task_id="up", bash_command="exit {{ 2 - ti.try_number }}")
            inner_up >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="down").as_teardown(setups=inner_up)
        up >> inner >> EmptyOperator(task_id="down").as_teardown(setups=up)
    outer >> EmptyOperator(task_id="after")
