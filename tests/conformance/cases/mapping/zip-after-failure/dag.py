from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException

with DAG("zip_after_failure", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def work(n):
        if n == 1:
            raise ValueError(n)
        if n == 2:
            raise AirflowSkipException
        return n * 10

    @task
    def names():
        return ["a", "b"]

    @task(trigger_rule="all_done")
    def gather(items):
        return list(items)

    @task(trigger_rule="all_done")
    def each(item):
        return item

    done, labels = work.expand(n=[0, 1, 2, 3]), names()
    gather.override(task_id="zipped")(done.zip(labels))
    gather.override(task_id="joined")(done.concat(labels))
    gather.override(task_id="mapped")(done.map(str))
    each.expand(item=done.zip(labels))
