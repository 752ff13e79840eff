from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator

with DAG("asset_chain", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="produce", outlets=[Dataset("test://chain/a/")])

with DAG("asset_chain_second", start_date=datetime(2025, 1, 1), schedule=[Dataset("test://chain/a")]):
    EmptyOperator(task_id="relay", outlets=[Dataset("test://chain/b", extra={"x": 1})])

with DAG("asset_chain_third", start_date=datetime(2025, 1, 1), schedule=Dataset("test://chain/b", extra={"x": 1}) | Dataset("test://chain/c")):
    EmptyOperator(task_id="consume")
