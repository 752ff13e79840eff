from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("source_then_passes", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def rows(ti):
        if ti.try_number == 1:
            raise ValueError
        return [1, 2]
    @task
    def step(n):
        return n
    @task(trigger_rule="all_done")
    def tidy(n):
        return n
    @task(trigger_rule="all_done")
    def count(values):
        return None if values is None else len(values)
    listed = rows()
    count(step.expand(n=step.expand(n=listed)))
    tidy.expand(n=listed) >> BashOperator(task_id="alert", bash_command="echo alert", trigger_rule="one_failed")
