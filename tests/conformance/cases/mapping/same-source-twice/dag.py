from datetime import datetime, datetime
import json

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.base import PokeReturnValue

with DAG("twice_over", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return (1, 2)

    @task
    def work(a, b=None):
        return [a, b]

    @task.sensor
    def found():
        return PokeReturnValue(True, ["x"])

    @task.sensor
    def bare():
        return True

    @task(do_xcom_push=False)
    def quiet():
        return [1]

    @task.branch
    def choose():
        return ["over_branch"]

    source = rows()
    work.expand(a=source, b=source)
    work.override(task_id="with_whole").partial(b=source).expand(a=source)
    work.override(task_id="over_sensor").expand(a=found())
    work.override(task_id="over_bare").expand(a=bare())
    work.override(task_id="over_quiet").expand(a=quiet())
    work.override(task_id="over_bash").expand(a=BashOperator(task_id="shell", bash_command="echo '[5]'", output_processor=json.loads).output)
    choice = choose()
    work.override(task_id="over_branch").expand(a=choice)
    choice >> EmptyOperator(task_id="unchosen")
