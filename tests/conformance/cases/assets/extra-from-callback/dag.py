from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task

ROWS = Dataset("s3://callback/rows")

with DAG("extra_callback", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[ROWS], on_success_callback=lambda context: context["outlet_events"][ROWS].extra.update(by="callback"))
    def write(outlet_events=None):
        outlet_events[ROWS].extra = {"rows": 1}

    write()

with DAG("extra_callback_reader", start_date=datetime(2025, 1, 1), schedule=[ROWS]):

    @task(inlets=[ROWS])
    def read(inlet_events=None):
        return inlet_events[ROWS][-1].extra

    read()
