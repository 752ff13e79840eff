from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task

with DAG("filter_none", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [1, 2, 3]

    @task
    def work(n, **context):
        return [n, context.get("expanded_ti_count"), context["task"].op_kwargs, context["task_instance_key_str"]]

    @task(multiple_outputs=True)
    def keyed(n):
        return {"a": n}

    @task
    def gather(values):
        return list(values)

    work.expand(n=rows().map(lambda n: n if n > 1 else None))
    gather(keyed.expand(n=[1, 2])["a"])
