from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

with DAG("sensor_branch", start_date=datetime(2025, 1, 1), schedule=None):
    wait = PythonSensor(task_id="wait", python_callable=lambda: Variable.get("sensor_branch_ready", "") == "yes", timeout=1, poke_interval=1, soft_fail=True)

    @task.branch(trigger_rule="all_done")
    def pick():
        return "load" if Variable.get("sensor_branch_ready", "") else "alert"

    wait >> pick() >> [BashOperator(task_id="load", bash_command="echo loaded"), BashOperator(task_id="alert", bash_command="echo missing")] >> EmptyOperator(task_id="end", trigger_rule="none_failed_min_one_success")
    wait >> BashOperator(task_id="missed", bash_command="true", trigger_rule="all_skipped")
