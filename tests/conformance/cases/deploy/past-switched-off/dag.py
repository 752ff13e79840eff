from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("dep_unblock", start_date=datetime(2025, 1, 1), schedule=None, catchup=False):
    BashOperator(task_id="load", bash_command="exit 1", depends_on_past=True)
