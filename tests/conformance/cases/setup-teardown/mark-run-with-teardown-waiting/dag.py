from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("marked_scope", start_date=datetime(2025, 1, 1), schedule=None):
    create = BashOperator(task_id="create", bash_command="true")
    wait = PythonSensor(task_id="wait", python_callable=lambda: False, mode="reschedule", poke_interval=600)
    create >> wait >> EmptyOperator(task_id="check") >> BashOperator(task_id="delete", bash_command="true").as_teardown(setups=create) >> EmptyOperator(task_id="report")
