from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("timeout_mix", start_date=datetime(2025, 1, 1), schedule=None, dagrun_timeout=timedelta(seconds=60)):

    @task(retries=1, retry_delay=timedelta(minutes=10))
    def rows():
        raise ValueError

    @task
    def work(n):
        return n

    up, source = EmptyOperator(task_id="up").as_setup(), rows()
    up >> source
    work.expand(n=source) >> BashOperator(task_id="down", bash_command="true").as_teardown(setups=up)
