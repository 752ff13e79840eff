from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("branch_mark", start_date=datetime(2025, 1, 1), schedule=None):
    a, b = EmptyOperator(task_id="a"), EmptyOperator(task_id="b")
    BranchPythonOperator(task_id="pick", python_callable=lambda: "a") >> [a, b]
    a >> EmptyOperator(task_id="below_a")
    b >> EmptyOperator(task_id="below_b")
