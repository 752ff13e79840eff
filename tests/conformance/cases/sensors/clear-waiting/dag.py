from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("clear_waiting", start_date=datetime(2025, 1, 1), schedule=None):
    PythonSensor(task_id="resched", python_callable=lambda: Variable.get("clear_waiting") == "yes", mode="reschedule", poke_interval=7200) >> EmptyOperator(task_id="a")
