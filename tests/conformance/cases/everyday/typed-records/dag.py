from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

from decimal import Decimal
with DAG("ev_records", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def extract(logical_date):
        return {"at": logical_date, "day": logical_date.date(), "price": Decimal("9.90"), "pair": (1, 2), "by_id": {1: "a"}}
    @task
    def transform(record):
        return [record["at"].isoformat(), str(record["day"]), str(record["price"] * 2), type(record["pair"]).__name__, list(record["by_id"])]
    record = extract()
    transform(record)
    record >> BashOperator(task_id="show", bash_command="echo {{ ti.xcom_pull('extract').at | ds }} {{ ti.xcom_pull('extract').price }} {{ ti.xcom_pull('extract').day.year }}")
