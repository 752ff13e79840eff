from datetime import datetime, datetime, timedelta
import os

from airflow import DAG
from airflow.decorators import task

with DAG("process_dies", start_date=datetime(2025, 1, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def interrupt():
        raise KeyboardInterrupt

    @task
    def leave():
        os._exit(1)

    interrupt(), leave()
