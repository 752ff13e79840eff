from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.operators.bash import BashOperator

def count(context):
    Variable.set("dag_calls", Variable.get("dag_calls", "") + f"{context['reason']}:{context['run_id'][:6]}:{context['dag'].dag_id};")


with DAG("dag_calls", start_date=datetime(2025, 1, 1), schedule=None, on_success_callback=count, on_failure_callback=count):
    BashOperator(task_id="a", bash_command="exit {{ 2 - ti.try_number }}")

with DAG("dag_calls_reader", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="read", bash_command="echo '{{ var.value.get('dag_calls', 'nothing') }}'")
