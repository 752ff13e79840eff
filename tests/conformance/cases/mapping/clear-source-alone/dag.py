from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator

with DAG("source_alone", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def source():
        return list(range(int(Variable.get("alone_n"))))

    task(lambda x: x, task_id="work").expand(x=source()) >> EmptyOperator(task_id="end")
