from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.operators.empty import EmptyOperator

with DAG("map_all_skipped", start_date=datetime(2025, 1, 1), schedule=None):

    @task
    def skip():
        raise AirflowSkipException

    @task(trigger_rule="none_failed_min_one_success")
    def work(x):
        return x

    skip() >> work.expand(x=[1, 2]) >> EmptyOperator(task_id="after", trigger_rule="all_done")
