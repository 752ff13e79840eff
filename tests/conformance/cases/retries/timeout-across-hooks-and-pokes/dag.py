import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.python import PythonSensor

with DAG("slow_hooks", start_date=datetime(2025, 1, 1), schedule=None, default_args={"execution_timeout": timedelta(seconds=8), "pre_execute": lambda context: time.sleep(10)}):
    polls = []
    PythonSensor(task_id="sensor", python_callable=lambda: polls.append(1) or len(polls) > 2, poke_interval=1)
    BashOperator(task_id="bash", bash_command="sleep 2; echo done")
    BashOperator(task_id="too_long", bash_command="sleep 30")
