from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("dep_branch", start_date=datetime(2025, 1, 1), schedule=None):
    BranchPythonOperator(task_id="choose", python_callable=lambda: "chosen") >> [EmptyOperator(task_id="chosen"), EmptyOperator(task_id="other")]
