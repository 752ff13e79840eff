from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("past_mixed", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="@daily", catchup=True):
    EmptyOperator(task_id="first", wait_for_downstream=True) >> BashOperator(task_id="skips", bash_command="exit 99") >> BashOperator(task_id="fails", bash_command="exit 1", trigger_rule="all_done")
    BashOperator(task_id="once", bash_command="test {{ ds }} != 2025-06-01") >> EmptyOperator(task_id="always", trigger_rule="always", depends_on_past=True) >> EmptyOperator(task_id="end")
    BashOperator(task_id="then_skips", bash_command="test {{ ds }} = 2025-06-01 && exit 1 || exit 99") >> EmptyOperator(task_id="patient", depends_on_past=True, wait_for_past_depends_before_skipping=True)
