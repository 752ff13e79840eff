from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.sensors.base import BaseSensorOperator, PokeReturnValue

class Counts(BaseSensorOperator):
    pokes = 0

    def poke(self, context):
        self.pokes += 1
        context["ti"].xcom_push("pokes", self.pokes)
        return PokeReturnValue(self.pokes == 2, xcom_value="done")


with DAG("sensor_state", start_date=datetime(2025, 1, 1), schedule=None):
    Counts(task_id="poking", poke_interval=1, timeout=60)
    Counts(task_id="rescheduling", poke_interval=20, timeout=10, mode="reschedule", retries=1)

    @task.sensor(poke_interval=1, timeout=1)
    def plain():
        return "truthy"

    plain()
