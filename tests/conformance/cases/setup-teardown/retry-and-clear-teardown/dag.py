from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("clear_teardown", start_date=datetime(2025, 1, 1), schedule=None):
    up = BashOperator(task_id="up", bash_command="echo {{ ti.try_number }}").as_setup()
    down = BashOperator(task_id="down", bash_command="test {{ ti.try_number }} -gt 2", retries=1, retry_delay=timedelta(seconds=1))
    up >> BashOperator(task_id="work", bash_command="echo {{ ti.xcom_pull(task_ids='up') }}") >> down.as_teardown(setups=up, on_failure_fail_dagrun=True) >> EmptyOperator(task_id="after")
