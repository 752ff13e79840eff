from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task, task_group

with DAG("group_fed", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def rows():
        return [{"a": 1, "b": 2}, {"a": 3, "b": 4}]

    @task
    def config():
        return 10

    @task(multiple_outputs=True)
    def add(a, b, c):
        return {"sum": a + b + c}

    @task
    def read(total, ti=None):
        return [total, ti.xcom_pull(task_ids="g.add", key="sum", map_indexes=ti.map_index), str(type(ti.xcom_pull(task_ids="g.add", key="sum")).__name__), ti.xcom_pull(task_ids="config")]

    @task_group
    def g(a, b, c):
        return read(add(a, b, c)["sum"])

    @task
    def gather(values):
        return [len(values), values[0][0], values[-1][0], [v[0] for v in values[0:1]]]

    gather(g.partial(c=config()).expand_kwargs(rows()))
