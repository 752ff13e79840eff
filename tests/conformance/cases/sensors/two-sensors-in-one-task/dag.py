import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSensorTimeout
from airflow.sensors.python import PythonSensor

with DAG("two_inner", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def both(**context):
        seen = []
        for name, ready in (("first", False), ("second", True)):
            try:
                PythonSensor(task_id=name, python_callable=lambda ready=ready: ready, timeout=2, poke_interval=1).execute(context)
                seen.append(name)
            except AirflowSensorTimeout:
                seen.append(f"no {name}")
                context["ti"].xcom_push(key="late", value=name)
                time.sleep(1)
        return seen

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def again(**context):
        for _ in range(2):
            try:
                PythonSensor(task_id="inner", python_callable=lambda: False, timeout=1, poke_interval=1).execute(context)
            except AirflowSensorTimeout as error:
                last = error
        raise last

    both(), again()
