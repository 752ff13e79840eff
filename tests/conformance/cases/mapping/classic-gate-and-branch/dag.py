from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator

with DAG("classic_gates", start_date=datetime(2025, 1, 1), schedule=None):
    gates = ShortCircuitOperator.partial(task_id="gate", python_callable=lambda n: n).expand(op_args=[[1], [0]])
    gates >> BashOperator.partial(task_id="gated").expand(bash_command=["true", "true"])
    routes = BranchPythonOperator.partial(task_id="route", python_callable=lambda to: to).expand(op_args=[["left"], ["right"]])
    routes >> [BashOperator.partial(task_id=name).expand(bash_command=["true", "true"]) for name in ("left", "right")]
