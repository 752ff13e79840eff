from datetime import datetime, datetime

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator
from airflow.sensors.python import PythonSensor

with DAG("odd_outlets", start_date=datetime(2025, 1, 1), schedule=None):
    BranchPythonOperator(task_id="branch", python_callable=lambda: None, outlets=[Dataset("x://odd/branch")]) >> EmptyOperator(task_id="a")
    ShortCircuitOperator(task_id="gate", python_callable=lambda: False, outlets=[Dataset("x://odd/gate")]) >> EmptyOperator(task_id="b")
    PythonSensor(task_id="sensor", python_callable=lambda: True, outlets=[Dataset("x://odd/sensor")])
    EmptyOperator(task_id="empty", inlets=[Dataset("x://odd/in")])

for name in ["branch", "gate", "sensor"]:
    with DAG(f"odd_{name}", start_date=datetime(2025, 1, 1), schedule=[Dataset(f"x://odd/{name}")]):
        EmptyOperator(task_id="a")
