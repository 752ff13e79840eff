from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator

feed = Dataset("s3://stuck/feed")

with DAG("stuck_source", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="write", bash_command="true", outlets=[feed])

with DAG("stuck_reader", start_date=datetime(2025, 1, 1), schedule=[feed]):
    BashOperator(task_id="load", bash_command="exit 1", depends_on_past=True)
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="below")
