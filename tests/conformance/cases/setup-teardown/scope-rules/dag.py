from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("st_scope", start_date=datetime(2025, 1, 1), schedule=None):
    fails = BashOperator(task_id="fails", bash_command="exit 1")
    outer, inner = EmptyOperator(task_id="outer"), BashOperator(task_id="inner", bash_command="exit 99")
    outer >> inner >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="undo_inner").as_teardown(setups=inner) >> EmptyOperator(task_id="undo_outer").as_teardown(setups=outer)
    fails >> EmptyOperator(task_id="lone").as_teardown(on_failure_fail_dagrun=True)
