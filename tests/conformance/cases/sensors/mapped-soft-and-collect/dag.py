from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.sensors.base import PokeReturnValue

with DAG("mapped_soft", start_date=datetime(2025, 1, 1), schedule=None):

    @task.sensor(poke_interval=1, timeout=0, soft_fail=True)
    def wait(n):
        return PokeReturnValue(n != 1, xcom_value=n)

    @task(trigger_rule="none_failed_min_one_success")
    def load(n):
        return n

    @task(trigger_rule="none_failed")
    def total(values):
        return list(values)

    found = wait.expand(n=[0, 1, 2])
    total(found)
    load.expand(n=found)
