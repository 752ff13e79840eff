import time
from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sensors.python import PythonSensor

def note(event):
    def callback(context):
        ti = context["ti"]
        Variable.set(f"heard_{ti.task_id}_{ti.map_index}_{event}", type(context.get("exception")).__name__)

    return callback


EVENTS = ("execute", "success", "failure", "skipped")
with DAG("heard", start_date=datetime(2025, 1, 1), schedule=None, default_args={f"on_{event}_callback": [note(event)] for event in EVENTS}):

    @task
    def no_list():
        return None

    @task
    def work(n):
        return n

    @task(trigger_rule="all_done")
    def report():
        time.sleep(6)
        names = ["empty_-1", "gate_-1", "gated_-1", "no_list_-1", "work_-1", "bad_row_0", "wrong_branch_-1", "soft_-1", "bad_result_-1"]
        found = {f"{name}_{event}": Variable.get(f"heard_{name}_{event}", None) for name in names for event in EVENTS}
        return {name: value for name, value in found.items() if value}

    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda: False, ignore_downstream_trigger_rules=False)
    [
        EmptyOperator(task_id="empty"),
        gate >> EmptyOperator(task_id="gated"),
        work.expand(n=no_list()),
        work.override(task_id="bad_row").expand_kwargs([{"wrong": 1}]),
        BranchPythonOperator(task_id="wrong_branch", python_callable=lambda: "nowhere"),
        PythonSensor(task_id="soft", python_callable=lambda: False, timeout=0, soft_fail=True),
        PythonOperator(task_id="bad_result", python_callable=lambda: object()),
    ] >> report()
