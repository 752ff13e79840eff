from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("fast_teardown", start_date=datetime(2025, 1, 1), schedule=None, fail_fast=True):
    create = EmptyOperator(task_id="create")
    fails = BashOperator(task_id="fails", bash_command="exit 1", retries=1, retry_delay=timedelta(seconds=1))
    create >> fails >> EmptyOperator(task_id="next") >> BashOperator(task_id="delete", bash_command="true").as_teardown(setups=create)
