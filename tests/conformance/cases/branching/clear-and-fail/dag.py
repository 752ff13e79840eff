from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

with DAG("second_fail", start_date=datetime(2025, 1, 1), schedule=None):
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: Variable.get("second_fail"))
    pick >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")] >> EmptyOperator(task_id="join", trigger_rule="one_success")
