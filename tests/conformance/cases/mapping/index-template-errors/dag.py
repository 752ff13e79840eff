from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.operators.bash import BashOperator

with DAG("index_template", start_date=datetime(2025, 1, 1), schedule=None):

    @task(map_index_template="{{ label }}")
    def unset(n):
        return n

    @task(map_index_template="{{ label }}")
    def skips(n):
        raise AirflowSkipException

    @task(map_index_template="{{ task.op_kwargs['n'] }}")
    def from_task(n):
        return n

    unset.expand(n=[1]), skips.expand(n=[1]), from_task.expand(n=[1])
    unset.override(task_id="plain")(1)
    BashOperator.partial(task_id="shell", map_index_template="{{ task.bash_command }}").expand(bash_command=["echo a"])
