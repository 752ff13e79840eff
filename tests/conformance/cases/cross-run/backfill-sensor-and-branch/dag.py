from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("backfill_mixed", start_date=datetime(2025, 5, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=False):

    @task
    def rows(ds=None):
        return list(range(int(ds[-1]) - 1))

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def work(n, ti=None):
        if ti.try_number == 1:
            raise ValueError("again")

    work.expand(n=rows()) >> EmptyOperator(task_id="join", trigger_rule="none_failed")
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="notify")
