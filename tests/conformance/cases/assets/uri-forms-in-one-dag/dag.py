from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator

with DAG("uri_forms", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first", outlets=[Dataset("test://forms/a/")])
    EmptyOperator(task_id="second", outlets=[Dataset("test://forms/a")])
