from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.empty import EmptyOperator

with DAG("st_group", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def create(x):
        return 1 // x

    @task
    def work(x):
        return x

    @task_group
    def each(x):
        made = create(x)
        work(made) >> EmptyOperator(task_id="more", trigger_rule="all_done") >> EmptyOperator(task_id="delete").as_teardown(setups=made)

    each.expand(x=[0, 1]) >> EmptyOperator(task_id="after", trigger_rule="all_done")
