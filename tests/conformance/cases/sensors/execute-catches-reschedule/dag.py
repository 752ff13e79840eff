from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowException
from airflow.sensors.base import BaseSensorOperator
from airflow.sensors.python import PythonSensor

class Careless(BaseSensorOperator):
    def poke(self, context):
        return False

    def execute(self, context):
        try:
            super().execute(context)
        except Exception as error:
            return type(error).__name__


class Logs(BaseSensorOperator):
    def poke(self, context):
        return False

    def execute(self, context):
        try:
            super().execute(context)
        except Exception as error:
            raise AirflowException("the sensor failed") from error


with DAG("caught_reschedule", start_date=datetime(2025, 1, 1), schedule=None, default_args={"mode": "reschedule", "poke_interval": 12, "timeout": 5}):
    Careless(task_id="careless")
    Logs(task_id="logs")

    @task
    def inside(**context):
        PythonSensor(task_id="inner", python_callable=lambda: 1 / 0, silent_fail=True, timeout=1, poke_interval=1, soft_fail=True, mode="poke").execute(context)

    inside()
