from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("priorities", start_date=datetime(2025, 1, 1), schedule=None, default_args={"pool": "single", "bash_command": "true"}):
    BashOperator(task_id="light", priority_weight=2, weight_rule="absolute") >> EmptyOperator(task_id="big", priority_weight=50)
    BashOperator(task_id="chain") >> EmptyOperator(task_id="a") >> EmptyOperator(task_id="b")
    BashOperator(task_id="heavy", priority_weight=9)
