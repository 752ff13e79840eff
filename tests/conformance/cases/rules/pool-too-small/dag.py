from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("tiny", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="big", bash_command="true", pool="tiny_pool", pool_slots=2, priority_weight=9) >> EmptyOperator(task_id="a")
    BashOperator(task_id="small", bash_command="true", pool="tiny_pool")
    BashOperator(task_id="closed", bash_command="true", pool="closed_pool") >> EmptyOperator(task_id="b")
    EmptyOperator(task_id="empty", pool="closed_pool")
