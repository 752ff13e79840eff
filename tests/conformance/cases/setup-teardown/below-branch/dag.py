from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("arm_setup", start_date=datetime(2025, 1, 1), schedule=None):
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "other")
    up, join = EmptyOperator(task_id="up"), EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
    pick >> up >> EmptyOperator(task_id="work") >> EmptyOperator(task_id="down").as_teardown(setups=up) >> join
    pick >> EmptyOperator(task_id="other") >> join
    pick >> EmptyOperator(task_id="direct").as_teardown()
