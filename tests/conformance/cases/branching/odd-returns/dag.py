from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator
from airflow.utils.task_group import TaskGroup

with DAG("branch_returns", start_date=datetime(2025, 1, 1), schedule=None):
    for name, value in (("set", {"set_a"}), ("empty", []), ("group", "group_g"), ("itself", "itself"), ("number", 1), ("with_none", ["with_none_a", None])):
        pick = BranchPythonOperator(task_id=name, python_callable=lambda value: value, op_args=[value])
        with TaskGroup(f"{name}_g") as group:
            EmptyOperator(task_id="x") >> EmptyOperator(task_id="y")
        pick >> [EmptyOperator(task_id=f"{name}_a"), group]
