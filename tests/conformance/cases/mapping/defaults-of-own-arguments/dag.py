from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.python import PythonSensor
from airflow.utils.task_group import TaskGroup

with DAG("mapped_defaults", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1), "soft_fail": True, "timeout": 0}):
    PythonSensor.partial(task_id="sensor", python_callable=lambda n: False).expand(op_args=[[1]])
    with TaskGroup("group", default_args={"retries": 0, "env": {"A": "group"}, "trigger_rule": "all_done"}):
        BashOperator.partial(task_id="bash").expand(bash_command=["echo $A", "exit 1"])
    BashOperator.partial(task_id="own", default_args={"skip_on_exit_code": 3}).expand(bash_command=["exit 3"])
    BashOperator.partial(task_id="none", retries=None).expand(bash_command=["exit 1"])
    BashOperator(task_id="plain_none", bash_command="exit 1", retries=None)
