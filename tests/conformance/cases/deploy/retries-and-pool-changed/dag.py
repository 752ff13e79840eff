from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("dep_retries", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="flaky", bash_command="exit 1") >> BashOperator(task_id="after", bash_command="exit 1", trigger_rule="all_success")
