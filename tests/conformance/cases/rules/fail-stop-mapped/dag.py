from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowFailException
from airflow.operators.empty import EmptyOperator

with DAG("stop_mapped", start_date=datetime(2025, 1, 1), schedule=None, fail_stop=True):

    @task
    def items():
        raise AirflowFailException

    @task
    def work(x):
        return x

    create = EmptyOperator(task_id="create")
    values = items()
    create >> values
    work.expand(x=values) >> EmptyOperator(task_id="delete").as_teardown(setups=create)
