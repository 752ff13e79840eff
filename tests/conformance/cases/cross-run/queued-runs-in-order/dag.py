import time
from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable

with DAG("queue_order", start_date=datetime(2025, 1, 1), schedule=None, max_active_runs=1):

    @task
    def work(ds=None):
        time.sleep(25 if ds.endswith("05") else 0)
        Variable.set("queue_order", Variable.get("queue_order", "") + ds[-1])
        return Variable.get("queue_order")

    work()
