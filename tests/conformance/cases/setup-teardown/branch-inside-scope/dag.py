from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("branch_in_scope", start_date=datetime(2025, 1, 1), schedule=None):
    up, down = BashOperator(task_id="up", bash_command="true").as_setup(), BashOperator(task_id="down", bash_command="true")
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "a")
    up >> pick >> [BashOperator(task_id="a", bash_command="exit 1"), BashOperator(task_id="b", bash_command="true")] >> down.as_teardown(setups=up)
    direct = BashOperator(task_id="direct", bash_command="true").as_teardown(setups=up)
    pick >> direct >> EmptyOperator(task_id="after")
    down >> EmptyOperator(task_id="report", trigger_rule="one_failed")
