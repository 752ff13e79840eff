import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.sensors.python import PythonSensor

def note(kind):
    def callback(context):
        name = f"poke_callbacks_{context['ti'].task_id}"
        Variable.set(name, f"{Variable.get(name, '')} {kind}{context['ti'].try_number}")

    return callback


hooks = {f"on_{kind}_callback": note(kind) for kind in ("execute", "retry", "success", "failure")}

with DAG("poke_callbacks", start_date=datetime(2025, 1, 1), schedule=None):

    def second_time(ti):
        name = f"poke_callbacks_seen_{ti.try_number}"
        if not Variable.get(name, ""):
            Variable.set(name, "yes")
            return False
        assert ti.try_number > 1
        return True

    wait = PythonSensor(task_id="wait", python_callable=second_time, mode="reschedule", poke_interval=10, retries=1, retry_delay=timedelta(seconds=5), **hooks)

    @task
    def read():
        time.sleep(4)
        return Variable.get("poke_callbacks_wait")

    wait >> read()
