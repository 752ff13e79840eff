from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task_group
from airflow.operators.bash import BashOperator
from airflow.operators.python import PythonOperator
from airflow.sensors.base import PokeReturnValue
from airflow.sensors.python import PythonSensor

with DAG("group_classic", start_date=datetime(2025, 1, 1), schedule=None):

    @task_group
    def each(text):
        BashOperator(task_id="command", bash_command=text)
        BashOperator(task_id="env", bash_command="echo $TEXT", env={"TEXT": text})
        PythonOperator(task_id="args", python_callable=lambda rows: rows, op_args=[[{"text": text}]])
        PythonSensor(task_id="sensor", python_callable=lambda text: PokeReturnValue(True, text), op_kwargs={"text": text})

    each.expand(text=["echo {{ ds }}", "exit 99"])
