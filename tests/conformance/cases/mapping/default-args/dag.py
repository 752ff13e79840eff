from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("map_defaults", start_date=datetime(2025, 1, 1), schedule=None, default_args={"env": {"A": "from defaults"}, "retries": 1, "retry_delay": timedelta(seconds=1), "do_xcom_push": True}):

    @task
    def work(x):
        return x

    work(1)
    work.expand(x=[1])
    BashOperator.partial(task_id="bash").expand(bash_command=["echo $A"])
