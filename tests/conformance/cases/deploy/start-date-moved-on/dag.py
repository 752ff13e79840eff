from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("dep_later", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="@daily", catchup=True):
    BashOperator(task_id="a", bash_command="true")
