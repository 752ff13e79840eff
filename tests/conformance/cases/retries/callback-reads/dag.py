import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

def note(kind):
    def callback(context):
        ti, error = context["ti"], context.get("exception")
        seen = [ti.try_number, ti.max_tries, ti.xcom_pull(task_ids=ti.task_id, key="k"), ti.xcom_pull(task_ids=ti.task_id), type(error).__name__, ti.end_date is not None, context["params"]["p"], getattr(context["task"], "bash_command", None)]
        name = f"callback_reads_{ti.task_id}"
        Variable.set(name, [*Variable.get(name, [], deserialize_json=True), [kind, *seen]], serialize_json=True)

    return callback


hooks = {f"on_{kind}_callback": note(kind) for kind in ("execute", "retry", "success", "failure", "skipped")}

with DAG("callback_reads", start_date=datetime(2025, 1, 1), schedule=None, params={"p": 1}):

    @task(retries=1, retry_delay=timedelta(seconds=1), **hooks)
    def flaky(ti):
        ti.xcom_push(key="k", value=ti.try_number)
        if ti.try_number == 1:
            raise KeyError("x")
        return "done"

    @task(trigger_rule="all_done")
    def read():
        time.sleep(6)
        return [Variable.get(f"callback_reads_{name}", None, deserialize_json=True) for name in ("flaky", "shell", "soft", "late", "empty")]

    [
        flaky(),
        BashOperator(task_id="shell", bash_command="exit {{ params.p }}", **hooks),
        PythonSensor(task_id="soft", python_callable=lambda: False, timeout=0, poke_interval=1, soft_fail=True, **hooks),
        PythonSensor(task_id="late", python_callable=lambda: False, timeout=0, poke_interval=1, retries=1, **hooks),
        EmptyOperator(task_id="empty", **hooks),
    ] >> read()
