from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.date_time import DateTimeSensorAsync
from airflow.sensors.python import PythonSensor

with DAG("mark_waiting", start_date=datetime(2025, 1, 1), schedule=None):
    PythonSensor(task_id="resched", python_callable=lambda: False, mode="reschedule", poke_interval=1800) >> EmptyOperator(task_id="a")
    DateTimeSensorAsync(task_id="deferred", target_time="2099-01-01T00:00:00+00:00", retries=2) >> EmptyOperator(task_id="b")
