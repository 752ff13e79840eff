from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.sensors.python import PythonSensor

with DAG("mapped_unchecked", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator.partial(task_id="priority", doc_md=1).expand(bash_command=["true"])
    PythonSensor.partial(task_id="mode", mode="nope", python_callable=lambda n: True).expand(op_args=[[1]])
    BashOperator.partial(task_id="lacks").expand(env=[{}])

    @task(colour="red")
    def unknown(n):
        return n

    @task
    def needs_two(a, b):
        return a

    @task
    def parts(n):
        return {"n": n}

    unknown.expand(n=[1])
    needs_two.expand(a=[1])
    parts.override(multiple_outputs=True).expand(n=[1])
