from datetime import datetime, datetime

from airflow import DAG
from airflow.exceptions import AirflowFailException
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, PythonOperator
from airflow.sensors.python import PythonSensor

def note(name):
    def callback(context):
        ti = context["ti"]
        ti.xcom_push(f"{name}_{ti.try_number}", [str(getattr(ti.state, "value", ti.state)), type(context.get("exception")).__name__])

    return callback


def throw(error):
    raise error


CALLBACKS = {f"on_{name}_callback": note(name) for name in ("execute", "success", "failure", "retry", "skipped")}

with DAG("callback_context", start_date=datetime(2025, 1, 1), schedule=None, default_args=CALLBACKS):
    EmptyOperator(task_id="empty")
    fails = PythonOperator(task_id="final", python_callable=throw, op_args=[AirflowFailException], retries=1)
    fails >> EmptyOperator(task_id="never")
    BashOperator(task_id="bad_template", bash_command="echo {{ nope }}")
    PythonSensor(task_id="soft", python_callable=lambda: False, timeout=0, soft_fail=True)
    PythonSensor(task_id="hard", python_callable=lambda: False, timeout=0)
    BranchPythonOperator(task_id="branch", python_callable=lambda: None) >> EmptyOperator(task_id="unchosen")
