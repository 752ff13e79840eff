from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import ShortCircuitOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sensors.date_time import DateTimeSensorAsync

NAMES = ("trigger", "gate", "deferred", "caught")
OUT = {name: Dataset(f"s3://early/{name}") for name in NAMES}

with DAG("early_outlets", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="trigger", trigger_dag_id="early_child", logical_date="{{ ds }}", outlets=[OUT["trigger"]])
    ShortCircuitOperator(task_id="gate", python_callable=lambda: False, outlets=[OUT["gate"]]) >> EmptyOperator(task_id="below")
    DateTimeSensorAsync(task_id="deferred", target_time="2025-01-01", end_from_trigger=True, outlets=[OUT["deferred"]])
    BashOperator(task_id="caught", bash_command="true", outlets=[OUT["caught"]], on_success_callback=lambda context: context["task"].outlets.clear())

with DAG("early_child", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="a")

for name in NAMES:
    with DAG(f"early_{name}", start_date=datetime(2025, 1, 1), schedule=[OUT[name]]):
        EmptyOperator(task_id="read")
