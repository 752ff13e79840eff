from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator

with DAG("mapped_arm", start_date=datetime(2025, 1, 1), schedule=None):

    @task.branch
    def pick():
        return Variable.get("mapped_arm")

    @task
    def work(x):
        return x

    @task_group
    def g(x):
        work(x) >> EmptyOperator(task_id="end")

    pick() >> [work.expand(x=[1, 2]), g.expand(x=[1, 2])] >> EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
