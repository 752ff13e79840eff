from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("mark_running", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 2, "retry_delay": 1}):
    BashOperator(task_id="won", bash_command="sleep 200; echo late") >> EmptyOperator(task_id="a")
    BashOperator(task_id="lost", bash_command="sleep 200; echo late") >> EmptyOperator(task_id="b")
