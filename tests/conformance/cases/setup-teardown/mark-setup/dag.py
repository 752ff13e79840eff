from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("mark_setup", start_date=datetime(2025, 1, 1), schedule=None):
    up = BashOperator(task_id="up", bash_command="exit 1")
    up >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="down").as_teardown(setups=up, on_failure_fail_dagrun=True)
