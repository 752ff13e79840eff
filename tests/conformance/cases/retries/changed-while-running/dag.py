from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task

with DAG("own_retries", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=2)}):

    @task
    def no_retries(task=None):
        task.retries = 0
        raise ValueError("give up")

    @task
    def no_tries(ti=None):
        ti.max_tries = 0
        raise ValueError("give up")

    @task(retries=0)
    def more(ti=None):
        ti.task.retries = 2
        raise ValueError("again")

    @task
    def keeps_quiet(task=None):
        task.do_xcom_push = False
        return 1

    no_retries(), no_tries(), more(), keeps_quiet()
