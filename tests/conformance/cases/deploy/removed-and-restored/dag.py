from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("dep_restored", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first") >> BashOperator(task_id="second", bash_command="echo hi")
