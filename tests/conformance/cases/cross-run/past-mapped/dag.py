from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("past_mapped", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="@daily", catchup=True):

    @task(depends_on_past=True)
    def work(x):
        return 1 // x

    work.expand(x=[1, 0])
    BashOperator(task_id="fails", bash_command="exit 1") >> EmptyOperator(task_id="blocked", depends_on_past=True)
