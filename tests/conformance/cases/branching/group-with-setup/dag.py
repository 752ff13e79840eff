from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator
from airflow.utils.task_group import TaskGroup

with DAG("branch_group", start_date=datetime(2025, 1, 1), schedule=None):
    with TaskGroup("g") as group:
        create = EmptyOperator(task_id="create")
        create >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="delete").as_teardown(setups=create)
        EmptyOperator(task_id="loose")
    with TaskGroup("h") as other:
        make = EmptyOperator(task_id="make")
        make >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="drop").as_teardown(setups=make)
    BranchPythonOperator(task_id="pick", python_callable=lambda: ["g.create"]) >> [group, other] >> EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
