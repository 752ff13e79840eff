from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("dep_removed", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first") >> BashOperator(task_id="bad", bash_command="exit 1") >> EmptyOperator(task_id="last")
