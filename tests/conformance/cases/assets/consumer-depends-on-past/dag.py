from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

ROWS = Dataset("s3://past/rows")

with DAG("past_producer", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="write", outlets=[ROWS])

with DAG("past_consumer", start_date=datetime(2025, 1, 1), schedule=[ROWS]):
    BashOperator(task_id="load", bash_command="exit 1", depends_on_past=True)
    EmptyOperator(task_id="free")
