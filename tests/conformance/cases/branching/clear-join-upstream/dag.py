from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("join_up", start_date=datetime(2025, 1, 1), schedule=None):
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "a")
    pick >> [EmptyOperator(task_id="a"), BashOperator(task_id="b", bash_command="true")] >> EmptyOperator(task_id="join", trigger_rule="none_failed") >> EmptyOperator(task_id="end")
