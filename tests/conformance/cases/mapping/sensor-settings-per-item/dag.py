from datetime import datetime, datetime

from airflow import DAG
from airflow.exceptions import AirflowFailException
from airflow.sensors.python import PythonSensor

def refuse():
    raise AirflowFailException


with DAG("map_sensor", start_date=datetime(2025, 1, 1), schedule=None):
    PythonSensor.partial(task_id="timeout", python_callable=lambda: False, poke_interval=1, timeout=1).expand(soft_fail=[False, True])
    PythonSensor.partial(task_id="raises", python_callable=refuse).expand(soft_fail=[False, True])
