from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator
from airflow.utils.task_group import TaskGroup

with DAG("branch_forms", start_date=datetime(2025, 1, 1), schedule=None):
    BranchPythonOperator(task_id="quiet", python_callable=lambda: "a", do_xcom_push=False) >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
    BranchPythonOperator(task_id="pair", python_callable=lambda: ("c", "d")) >> [EmptyOperator(task_id="c"), EmptyOperator(task_id="d"), EmptyOperator(task_id="e")]
    BranchPythonOperator(task_id="all", python_callable=lambda: ["f"]) >> EmptyOperator(task_id="f")
    BranchPythonOperator(task_id="stranger", python_callable=lambda: "f") >> EmptyOperator(task_id="h")
    ShortCircuitOperator(task_id="truthy", python_callable=lambda: {"n": 1}) >> EmptyOperator(task_id="i")
    with TaskGroup("g"):
        BranchPythonOperator(task_id="bare", python_callable=lambda: "x") >> EmptyOperator(task_id="x")
