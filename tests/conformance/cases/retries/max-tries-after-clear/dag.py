from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task

with DAG("tries_seen", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):

    @task
    def first(ti=None):
        return [ti.try_number, ti.max_tries]

    @task
    def second(ti=None):
        ti.xcom_push("seen", [ti.try_number, ti.max_tries])
        raise ValueError

    @task
    def third(ti=None):
        return [ti.try_number, ti.max_tries]

    first() >> second() >> third()
