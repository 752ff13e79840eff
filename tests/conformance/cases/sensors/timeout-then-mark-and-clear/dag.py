from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("soft_again", start_date=datetime(2025, 1, 1), schedule=None):
    wait = PythonSensor(task_id="wait", python_callable=lambda: Variable.get("soft_ready") == "yes", soft_fail=True, timeout=0)
    wait >> EmptyOperator(task_id="load") >> EmptyOperator(task_id="join", trigger_rule="none_skipped") >> EmptyOperator(task_id="end")
