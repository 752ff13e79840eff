from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("clear_waiting", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="retrying", bash_command="exit 1", retries=1, retry_delay=timedelta(hours=2)) >> EmptyOperator(task_id="below")
    EmptyOperator(task_id="first") >> PythonSensor(task_id="sensor", python_callable=lambda: False, mode="reschedule", poke_interval=600, retries=2) >> EmptyOperator(task_id="after")
