from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("pool_missing", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="no_pool", bash_command="true", pool="nowhere")
    BashOperator(task_id="too_big", bash_command="true", pool="tiny", pool_slots=2)
    BashOperator(task_id="fits", bash_command="true", pool="tiny")
    EmptyOperator(task_id="empty", pool="nowhere")
