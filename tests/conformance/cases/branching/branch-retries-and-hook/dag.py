from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator

def fails_once(context, result=None):
    if context["ti"].try_number == 1:
        raise ValueError("again")


with DAG("branch_rechooses", start_date=datetime(2025, 1, 1), schedule=None):
    BranchPythonOperator(
        task_id="choose",
        python_callable=lambda ti: "a" if ti.try_number == 1 else "b",
        post_execute=fails_once,
        retries=1,
        retry_delay=timedelta(seconds=2),
    ) >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
