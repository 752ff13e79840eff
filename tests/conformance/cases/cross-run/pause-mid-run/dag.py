from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("pause_mid", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="slow", bash_command="sleep 60") >> EmptyOperator(task_id="next")

with DAG("pause_mid_other", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a")
