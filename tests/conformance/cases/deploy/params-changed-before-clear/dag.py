from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("dep_params", start_date=datetime(2025, 1, 1), schedule=None, params={"size": 1}):

    @task
    def read(params=None):
        return params["size"]

    read()
