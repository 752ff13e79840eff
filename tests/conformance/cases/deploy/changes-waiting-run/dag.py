from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("dep_waiting", start_date=datetime(2025, 1, 1), schedule=None, catchup=False):
    EmptyOperator(task_id="start") >> BashOperator(task_id="load", bash_command="exit 1", depends_on_past=True) >> EmptyOperator(task_id="old")
