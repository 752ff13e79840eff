from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.exceptions import AirflowSkipException

with DAG("group_chain", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def step(x):
        if x == 2:
            raise AirflowSkipException
        return x

    @task(trigger_rule="none_failed")
    def gather(values):
        return list(values)

    @task_group
    def first(x):
        return step(x)

    @task_group
    def second(x):
        return step(x)

    gather(second.expand(x=gather(first.expand(x=[1, 2, 3]))))
