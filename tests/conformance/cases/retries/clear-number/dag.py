from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("clear_number", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="show", bash_command="echo {{ dag_run.clear_number }}") >> BashOperator(task_id="fails", bash_command="exit 1") >> BashOperator(task_id="after", bash_command="echo {{ dag_run.clear_number }}")
