from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator

with DAG("map_sources", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def give(kind):
        return {"tuple": (1, 2), "set": {1}, "text": "ab"}[kind]

    @task
    def work(x):
        return x

    for kind in ("tuple", "set", "text"):
        work.override(task_id=f"over_{kind}").expand(x=give.override(task_id=kind, do_xcom_push=True)(kind))
    work.override(task_id="over_quiet").expand(x=give.override(task_id="quiet", do_xcom_push=False)("tuple"))
    work.override(task_id="over_empty").expand(x=EmptyOperator(task_id="empty").output)
