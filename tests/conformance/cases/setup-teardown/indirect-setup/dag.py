from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("st_indirect", start_date=datetime(2025, 1, 1), schedule=None):
    create = BashOperator(task_id="create", bash_command="exit 1")
    first, second, third = EmptyOperator(task_id="first"), EmptyOperator(task_id="second", trigger_rule="all_done"), EmptyOperator(task_id="third", trigger_rule="always")
    create >> first >> second >> third >> EmptyOperator(task_id="delete").as_teardown(setups=create) >> EmptyOperator(task_id="after", trigger_rule="all_done")
