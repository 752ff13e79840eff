from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("mark_middle", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="a", bash_command="exit 1") >> EmptyOperator(task_id="b") >> EmptyOperator(task_id="c")
    EmptyOperator(task_id="x") >> BashOperator(task_id="y", bash_command="exit 1") >> EmptyOperator(task_id="z")
