from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator
from airflow.utils.task_group import TaskGroup

with DAG("branch_groups", start_date=datetime(2025, 1, 1), schedule=None):
    with TaskGroup("outer") as outer:
        pick = BranchPythonOperator(task_id="pick", python_callable=lambda: ["outer.inner", "outer.single"])
        with TaskGroup("inner") as inner:
            EmptyOperator(task_id="a") >> EmptyOperator(task_id="b")
            EmptyOperator(task_id="c")
        with TaskGroup("other") as other:
            EmptyOperator(task_id="a") >> EmptyOperator(task_id="b", trigger_rule="none_failed")
        pick >> [inner, other, EmptyOperator(task_id="single")]
    outer >> EmptyOperator(task_id="strict")
    outer >> EmptyOperator(task_id="lenient", trigger_rule="none_failed_min_one_success")
    with TaskGroup("bare"):
        BranchPythonOperator(task_id="pick", python_callable=lambda: "a", retries=1, retry_delay=1) >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]
