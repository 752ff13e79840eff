import time
from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow import __version__

FAST = {"fail_stop" if __version__ < "3" else "fail_fast": True}
with DAG("fast_siblings", start_date=datetime(2025, 1, 1), schedule=None, **FAST):

    @task(max_active_tis_per_dagrun=2)
    def work(n):
        if n == 0:
            raise ValueError("bad item")
        time.sleep(8)
        return n

    work.expand(n=[0, 1, 2]) >> EmptyOperator(task_id="after")
