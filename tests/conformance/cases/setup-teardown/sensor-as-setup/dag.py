from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.python import PythonSensor

with DAG("sensor_setup", start_date=datetime(2025, 1, 1), schedule=None):
    wait = PythonSensor(task_id="wait", python_callable=lambda: False, timeout=0, poke_interval=1, soft_fail=True).as_setup()
    up = BashOperator(task_id="up", bash_command="test {{ ti.try_number }} -gt 1", retries=1, retry_delay=timedelta(seconds=1)).as_setup()
    work = BashOperator(task_id="work", bash_command="true")
    [wait, up] >> work >> [BashOperator(task_id="both", bash_command="true").as_teardown(setups=[wait, up]), BashOperator(task_id="only", bash_command="true").as_teardown(setups=wait)]
    work >> BashOperator(task_id="tail", bash_command="true", trigger_rule="none_failed")
