from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.date_time import DateTimeSensorAsync
from airflow.sensors.python import PythonSensor

with DAG("mark_run_failed", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="retrying", bash_command="exit 1", retries=1, retry_delay=timedelta(minutes=30)) >> EmptyOperator(task_id="below")
    PythonSensor(task_id="sensing", python_callable=lambda: False, mode="reschedule", poke_interval=1800)
    DateTimeSensorAsync(task_id="deferred", target_time="2099-01-01T00:00:00+00:00")
    BashOperator(task_id="no_pool", bash_command="true", pool="mark_run_no_such_pool")
    EmptyOperator(task_id="done")
