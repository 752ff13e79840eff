from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.sensors.python import PythonSensor

with DAG("one_seat", start_date=datetime(2025, 1, 1), schedule=None, default_args={"pool": "one_seat"}):

    def ready():
        return Variable.get("one_seat_ready", "") == "yes"

    @task(priority_weight=9, retries=1, retry_delay=timedelta(seconds=40))
    def early():
        assert ready()

    @task
    def produce():
        Variable.set("one_seat_ready", "yes")

    PythonSensor(task_id="wait", python_callable=ready, mode="reschedule", poke_interval=20, priority_weight=5)
    early(), produce()
