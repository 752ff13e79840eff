from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("map_templates", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def commands():
        return ["echo '{" + "{ ds }}'"]

    @task
    def work(x, y):
        return [x, y]

    BashOperator.partial(task_id="literal").expand(bash_command=["echo {{ ds }} {{ ti.map_index }}"])
    given = commands()
    BashOperator.partial(task_id="result").expand(bash_command=given)
    work.partial(y="{{ ds }}").expand(x=["{{ ds }}"])
    work.partial(y=given).expand(x=given)
