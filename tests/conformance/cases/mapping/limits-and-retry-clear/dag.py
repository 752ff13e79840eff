from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.python import get_current_context

with DAG("mapped_redo", start_date=datetime(2025, 1, 1), schedule=None):

    @task(max_active_tis_per_dagrun=1, retries=1, retry_delay=timedelta(seconds=1), map_index_template="{{ label }}")
    def work(n, ti):
        get_current_context()["label"] = f"n{n}"
        if n == 1 and ti.try_number < 3:
            raise ValueError
        return [n, ti.try_number]

    @task(trigger_rule="all_done")
    def each(row):
        return row

    @task
    def total(rows):
        return list(rows)

    total(each.expand(row=work.expand(n=[0, 1, 2])))
