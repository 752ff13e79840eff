from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

with DAG("gate_clear", start_date=datetime(2025, 1, 1), schedule=None):
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: False)
    gate >> EmptyOperator(task_id="child", trigger_rule="all_done") >> EmptyOperator(task_id="grandchild", trigger_rule="all_done")
