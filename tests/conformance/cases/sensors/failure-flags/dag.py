from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.bash import BashSensor
from airflow.sensors.python import PythonSensor

def broken():
    raise ValueError


with DAG("sensor_flags", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 2}):
    PythonSensor(task_id="silent", python_callable=broken, silent_fail=True)
    PythonSensor(task_id="never_error", python_callable=broken, never_fail=True)
    PythonSensor(task_id="never_timeout", python_callable=lambda: False, never_fail=True)
    PythonSensor(task_id="soft_overrun", python_callable=lambda: False, soft_fail=True, timeout=60, poke_interval=30, execution_timeout=timedelta(seconds=3))
    BashSensor(task_id="bash_other_code", bash_command="exit 2", retry_exit_code=1, soft_fail=True)
    BashSensor(task_id="bash_retry_code", bash_command="exit 1", retry_exit_code=1, retries=1)
