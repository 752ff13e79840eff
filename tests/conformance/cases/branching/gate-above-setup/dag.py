from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator

with DAG("gate_setup", start_date=datetime(2025, 1, 1), schedule=None):
    create = EmptyOperator(task_id="create")
    ShortCircuitOperator(task_id="gate", python_callable=lambda: False) >> create >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="delete").as_teardown(setups=create) >> EmptyOperator(task_id="after", trigger_rule="all_done")
    opening = ShortCircuitOperator(task_id="opening", python_callable=lambda: False, ignore_downstream_trigger_rules=False)
    opening >> EmptyOperator(task_id="inside") >> EmptyOperator(task_id="closing").as_teardown(setups=opening)
