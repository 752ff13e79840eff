from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("past_branch", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True, default_args={"depends_on_past": True}):
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda logical_date: "odd" if logical_date.day % 2 else "even")
    pick >> [EmptyOperator(task_id="odd"), BashOperator(task_id="even", bash_command="exit 1")] >> EmptyOperator(task_id="join", trigger_rule="none_failed")
