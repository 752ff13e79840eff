from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("two_branches", start_date=datetime(2025, 1, 1), schedule=None):
    shared = EmptyOperator(task_id="shared", trigger_rule="none_failed_min_one_success")
    first = BranchPythonOperator(task_id="first", python_callable=lambda: "second")
    second = BranchPythonOperator(task_id="second", python_callable=lambda: "other")
    first >> [second, shared]
    second >> [shared, EmptyOperator(task_id="other")]
    shared >> EmptyOperator(task_id="end", trigger_rule="all_skipped")
