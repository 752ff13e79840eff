from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task

orders = Dataset("test://extra/orders")

with DAG("asset_extra", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[orders])
    def produce(outlet_events=None, ti=None):
        outlet_events[orders].extra = {"try": ti.try_number}

    produce()

with DAG("asset_extra_consumer", start_date=datetime(2025, 1, 1), schedule=[orders]):

    @task(inlets=[orders])
    def consume(inlet_events=None, dag_run=None):
        return [[event.extra for event in inlet_events[orders]], str(dag_run.run_type)]

    consume()
