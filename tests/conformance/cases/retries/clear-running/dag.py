import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("clear_running", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retry_delay": timedelta(seconds=1)}):

    @task
    def slow(ti=None):
        ti.xcom_push("started", ti.try_number)
        time.sleep(200 if ti.try_number == 1 else 0)
        return ti.try_number

    slow.override(task_id="cleared")() >> EmptyOperator(task_id="below_cleared")
    slow.override(task_id="marked")() >> EmptyOperator(task_id="below_marked")
