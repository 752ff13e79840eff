from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, ShortCircuitOperator

def note(name):
    return lambda context: context["ti"].xcom_push(name, True)


CALLS = {f"on_{name}_callback": note(name) for name in ["execute", "failure", "retry", "skipped", "success"]}

with DAG("gate_callbacks", start_date=datetime(2025, 1, 1), schedule=None, default_args={**CALLS, "retries": 1, "retry_delay": 1}):
    BranchPythonOperator(task_id="branch", python_callable=lambda: None) >> BashOperator(task_id="unchosen", bash_command="true")
    ShortCircuitOperator(task_id="gate", python_callable=lambda: False) >> EmptyOperator(task_id="gated")
    BashOperator(task_id="render", bash_command="echo {{ nothing }}") >> EmptyOperator(task_id="below")
    BashOperator(task_id="exit_99", bash_command="exit 99")
    EmptyOperator(task_id="empty")
