from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

def note(name):
    def callback(context):
        Variable.set("mark_log", Variable.get("mark_log", "") + f" {name}")

    return callback


with DAG("mark_callbacks", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="fails", bash_command="exit 1", on_success_callback=note("success"), on_failure_callback=[note("one"), note("two")]) >> EmptyOperator(task_id="after", on_success_callback=note("after"))

with DAG("mark_callbacks_read", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="read", bash_command="echo {{ var.value.mark_log }}")
