from datetime import datetime, datetime

from airflow import DAG
from airflow.sensors.base import PokeReturnValue
from airflow.sensors.bash import BashSensor
from airflow.sensors.date_time import DateTimeSensor
from airflow.sensors.python import PythonSensor

with DAG("sensor_arguments", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 2, "retries": 1, "retry_delay": 1}):
    BashSensor(task_id="retry_code", bash_command="exit 3", retry_exit_code=2)
    BashSensor(task_id="soft_code", bash_command="exit 3", retry_exit_code=2, soft_fail=True)
    BashSensor(task_id="env", bash_command='test "$D" = 2025-06-01 && test -z "$AIRFLOW_CTX_DAG_ID"', env={"D": "{{ ds }}"})
    PythonSensor(task_id="templated", python_callable=lambda day, templates_dict, ds: day == templates_dict["d"] == ds, op_args=["{{ ds }}"], templates_dict={"d": "{{ ds }}"})
    PythonSensor(task_id="not_done", python_callable=lambda: PokeReturnValue(False, "x"))
    DateTimeSensor(task_id="date", target_time="{{ data_interval_end.add(hours=1) }}")
