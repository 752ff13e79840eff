from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("sensor_no_dates", start_date=datetime(2025, 1, 1), schedule=None):
    options = {"external_dag_id": "sensor_no_dates", "execution_date_fn": lambda date: [], "timeout": 2, "poke_interval": 1}
    EmptyOperator(task_id="done") >> [
        ExternalTaskSensor(task_id="task", external_task_id="done", **options),
        ExternalTaskSensor(task_id="whole", **options),
    ]
