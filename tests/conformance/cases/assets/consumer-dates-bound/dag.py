from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator

with DAG("bound_out", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="make", outlets=[Dataset("x://bound")])

with DAG("bound_future", start_date=datetime(2099, 1, 1), schedule=[Dataset("x://bound")]):
    EmptyOperator(task_id="a")

with DAG("bound_ended", start_date=datetime(2020, 1, 1), end_date=datetime(2020, 2, 1), schedule=[Dataset("x://bound")]):
    EmptyOperator(task_id="a")
