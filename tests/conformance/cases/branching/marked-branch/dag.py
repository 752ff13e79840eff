from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("branch_marked", start_date=datetime(2025, 1, 1), schedule=None):
    BranchPythonOperator(task_id="pick", python_callable=lambda: "nope") >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
