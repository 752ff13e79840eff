from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.python import get_current_context
from airflow.sensors.base import PokeReturnValue
from airflow.sensors.python import PythonSensor

with DAG("poke_xcoms", start_date=datetime(2025, 1, 1), schedule=None):

    def count(name, ti):
        n = int(Variable.get(name, "0")) + 1
        Variable.set(name, str(n))
        ti.xcom_push(key=f"poke_{n}", value=ti.xcom_pull(task_ids=ti.task_id, key=f"poke_{n - 1}"))
        return PokeReturnValue(n >= 2, xcom_value=n)

    PythonSensor(task_id="poke", python_callable=count, op_args=["poke_xcoms_a"], poke_interval=1)
    PythonSensor(task_id="again", python_callable=count, op_args=["poke_xcoms_b"], poke_interval=12, mode="reschedule")

    @task.sensor(poke_interval=1, timeout=0, soft_fail=True)
    def never():
        get_current_context()["ti"].xcom_push(key="seen", value=1)
        return PokeReturnValue(False, xcom_value={"a": 1})

    @task.sensor
    def found() -> dict:
        return PokeReturnValue(True, xcom_value={"a": 1})

    @task(trigger_rule="none_failed")
    def use(x, y):
        return [x, y]

    use(never(), found())
