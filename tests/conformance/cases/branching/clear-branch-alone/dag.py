from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import PythonOperator

with DAG("branch_again", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def pick(ti=None):
        return "a" if ti.try_number == 1 else "b"

    pick() >> [PythonOperator(task_id="a", python_callable=lambda: 1), EmptyOperator(task_id="b")] >> EmptyOperator(task_id="join", trigger_rule="none_failed")
