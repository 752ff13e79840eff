from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import setup, teardown
from airflow.operators.empty import EmptyOperator

with DAG("st_mapped", start_date=datetime(2025, 1, 1), schedule=None):

    @setup
    def create(x):
        if x == 2:
            raise ValueError(x)
        return x

    @teardown
    def delete(x):
        return x

    made = create.expand(x=[1, 2])
    made >> EmptyOperator(task_id="work") >> delete.expand(x=made)
