from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException

def keep_odd(x):
    if x % 2 == 0:
        raise AirflowSkipException
    return x


with DAG("map_inputs", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def give(value):
        return value

    @task
    def show(x):
        return repr(x)

    a, b = give([1, 2]), give([3])
    show.override(task_id="items").expand(x=give({"k": 1}))
    show.override(task_id="concat").expand(x=b.concat(b))
    show.override(task_id="zip").expand(x=a.zip(b, fillvalue=0))
    show.override(task_id="filter").expand(x=a.map(keep_odd))
