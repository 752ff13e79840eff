from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, setup, teardown
from airflow.exceptions import AirflowSkipException
from airflow.operators.empty import EmptyOperator
from airflow.utils.task_group import TaskGroup

with DAG("passes_values", start_date=datetime(2025, 1, 1), schedule=None):

    @setup
    def create():
        return "cluster-1"

    @task
    def work(name):
        raise AirflowSkipException

    @teardown
    def delete(name):
        return name

    name = create()
    with TaskGroup("g") as group:
        work(name)
    group >> delete(name) >> EmptyOperator(task_id="after")
    group >> EmptyOperator(task_id="report", trigger_rule="all_done")
