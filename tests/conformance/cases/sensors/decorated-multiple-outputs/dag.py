from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.sensors.base import PokeReturnValue

with DAG("sensor_outputs", start_date=datetime(2025, 1, 1), schedule=None):

    @task.sensor(multiple_outputs=True)
    def found():
        return PokeReturnValue(True, xcom_value={"a": 1})

    found()
