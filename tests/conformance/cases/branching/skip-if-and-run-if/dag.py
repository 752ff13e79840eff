from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator

with DAG("branch_conditions", start_date=datetime(2025, 1, 1), schedule=None):

    @task.skip_if(lambda context: context["ds"] == "2025-06-01")
    @task
    def skipped():
        return 1

    @task.run_if(lambda context: True)
    @task.bash
    def runs():
        return "echo one; echo two"

    gate = ShortCircuitOperator(task_id="leaf_gate", python_callable=lambda: 0)
    leaf = BranchPythonOperator(task_id="leaf_branch", python_callable=lambda: None)
    skipped() >> EmptyOperator(task_id="after")
    runs()
