from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("sensor_skip", start_date=datetime(2025, 1, 1), schedule=None):
    sensor = PythonSensor(task_id="sensor", python_callable=lambda: False, timeout=0, soft_fail=True)
    sensor >> [EmptyOperator(task_id="strict"), EmptyOperator(task_id="lenient", trigger_rule="none_failed")] >> EmptyOperator(task_id="end", trigger_rule="all_done")
