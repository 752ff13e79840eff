from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("mapped_filter", start_date=datetime(2025, 1, 1), schedule=None):

    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def keep(n):
        return n if n != 2 else None

    @task
    def work(n):
        return n

    @task(trigger_rule="none_failed")
    def lenient(n):
        return n

    kept = keep.expand(n=[1, 2, 3])
    work.expand(n=kept)
    lenient.expand(n=kept)
