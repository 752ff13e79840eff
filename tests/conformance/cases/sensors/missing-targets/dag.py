from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("sensor_missing", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1, "timeout": 2, "retries": 1, "retry_delay": timedelta(seconds=1)}):
    ExternalTaskSensor(task_id="no_dag", external_dag_id="sensor_nowhere", check_existence=True)
    ExternalTaskSensor(task_id="no_task", external_dag_id="sensor_missing", external_task_id="nope", check_existence=True)
    options = {"external_dag_id": "sensor_missing", "external_task_id": "fails", "failed_states": ["failed"], "trigger_rule": "all_done"}
    BashOperator(task_id="fails", bash_command="exit 1", retries=0) >> [
        ExternalTaskSensor(task_id="soft", soft_fail=True, **options),
        ExternalTaskSensor(task_id="hard", **options),
    ]
