from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("clear_up", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def first(ti=None):
        if ti.try_number > 1:
            raise ValueError
        return 1

    first() >> EmptyOperator(task_id="middle") >> EmptyOperator(task_id="last")
