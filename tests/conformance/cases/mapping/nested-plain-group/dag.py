from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.operators.bash import BashOperator
from airflow.utils.task_group import TaskGroup

with DAG("map_nested", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def give(value):
        return value

    @task
    def add(a, b, ti=None):
        return [a, b, ti.map_index]

    shared = give(10)

    @task_group
    def each(x):
        with TaskGroup("inner"):
            first = add(x, shared)
        BashOperator(task_id="bash", bash_command="echo {{ ti.xcom_pull(task_ids='each.inner.add') }}") << first
        return first

    add.override(task_id="below").partial(b=0).expand(a=each.expand(x=give([1, 2])))
