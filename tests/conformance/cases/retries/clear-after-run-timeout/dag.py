from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("timeout_clear", start_date=datetime(2025, 1, 1), schedule=None, dagrun_timeout=timedelta(seconds=30)):
    PythonSensor(task_id="sensor", python_callable=lambda ti: ti.try_number > 1, mode="reschedule", poke_interval=600) >> EmptyOperator(task_id="after")
