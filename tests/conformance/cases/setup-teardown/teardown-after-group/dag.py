from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import setup, teardown
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator
from airflow.utils.task_group import TaskGroup

with DAG("st_context", start_date=datetime(2025, 1, 1), schedule=None):

    @setup
    def create():
        return "id"

    @teardown(on_failure_fail_dagrun=True)
    def delete(name):
        return name

    with TaskGroup("g") as group, delete(create()):
        BranchPythonOperator(task_id="pick", python_callable=lambda: "g.a") >> [EmptyOperator(task_id="a"), EmptyOperator(task_id="b")]

    group >> EmptyOperator(task_id="after")
