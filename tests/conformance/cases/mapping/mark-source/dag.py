from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("mark_source", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def source():
        raise ValueError

    task(lambda x: x, task_id="work").expand(x=source()) >> EmptyOperator(task_id="end", trigger_rule="none_failed")
