from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("mark_clear", start_date=datetime(2025, 1, 1), schedule=None):
    fails = BashOperator(task_id="fails", bash_command="exit 1")
    EmptyOperator(task_id="first") >> fails >> [EmptyOperator(task_id="alarm", trigger_rule="one_failed"), EmptyOperator(task_id="next")] >> EmptyOperator(task_id="last")
