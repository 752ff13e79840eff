from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

with DAG("gate_opens", start_date=datetime(2025, 1, 1), schedule=None):
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda ti: ti.try_number > 1)
    gate >> BashOperator(task_id="first", bash_command="true") >> BashOperator(task_id="second", bash_command="true", trigger_rule="all_done") >> EmptyOperator(task_id="third")
