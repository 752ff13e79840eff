from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("dep_grouped", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="a", bash_command="exit 1") >> EmptyOperator(task_id="b")
