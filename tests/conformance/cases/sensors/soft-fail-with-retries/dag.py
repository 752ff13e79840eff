from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.python import PythonSensor

def note(name):
    return lambda context: context["ti"].xcom_push(name, True)


with DAG("soft_retries", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):
    calls = {f"on_{name}_callback": note(name) for name in ["failure", "retry", "skipped", "success"]}
    never = {"python_callable": lambda: False, "poke_interval": 1}
    soft = PythonSensor(task_id="soft", timeout=2, soft_fail=True, **never, **calls)
    hard = PythonSensor(task_id="hard", timeout=2, **never, **calls)
    PythonSensor(task_id="overrun", execution_timeout=timedelta(seconds=3), **never, **calls)
    PythonSensor(task_id="soft_overrun", execution_timeout=timedelta(seconds=3), soft_fail=True, **never, **calls)
    [soft, hard] >> EmptyOperator(task_id="all_done", trigger_rule="all_done")
