from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.utils.task_group import TaskGroup

with DAG("teardown_each", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def create(fails):
        if fails:
            raise ValueError("no capacity")
        return ["a", "b"]

    @task
    def work(name):
        if name == "b":
            raise ValueError("bad")

    @task
    def delete(name):
        return name

    @task
    def one(name):
        if name == "b":
            raise ValueError("no capacity")
        return name

    for fails in (False, True):
        with TaskGroup(f"fails_{fails}"):
            names = create(fails)
            work.expand(name=names) >> delete.expand(name=names).as_teardown(setups=names)
    made = one.expand(name=["a", "b", "c"])
    made >> EmptyOperator(task_id="use") >> delete.expand(name=made).as_teardown(setups=made)
