from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator

with DAG("map_emptied", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def items():
        return list(range(int(Variable.get("map_empty"))))

    @task
    def work(x):
        return x

    work.expand(x=items()) >> EmptyOperator(task_id="after")
