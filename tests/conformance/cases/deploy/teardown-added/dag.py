from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("dep_scope", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="work", bash_command="true")
