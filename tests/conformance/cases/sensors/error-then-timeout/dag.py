from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.python import PythonSensor

def poke(ti):
    if ti.try_number == 1:
        raise ValueError
    return False


with DAG("sensor_retry", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 2, "retry_delay": timedelta(seconds=1), "python_callable": poke}):
    PythonSensor(task_id="poking", poke_interval=1, timeout=2)
    PythonSensor(task_id="rescheduling", poke_interval=15, timeout=10, mode="reschedule")
    PythonSensor(task_id="overruns", python_callable=lambda: False, poke_interval=20, execution_timeout=timedelta(seconds=2), retries=1)
