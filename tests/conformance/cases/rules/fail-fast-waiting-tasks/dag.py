from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor
from airflow import __version__

FAST = {"fail_stop" if __version__ < "3" else "fail_fast": True}
with DAG("fast_waiting", start_date=datetime(2025, 1, 1), schedule=None, **FAST):
    BashOperator(task_id="flaky", bash_command="exit 1", retries=1, retry_delay=timedelta(minutes=10))
    PythonSensor(task_id="wait", python_callable=lambda: False, mode="reschedule", poke_interval=600)
    PythonSensor(task_id="gives_up", python_callable=lambda: False, poke_interval=5, timeout=18) >> EmptyOperator(task_id="after")
