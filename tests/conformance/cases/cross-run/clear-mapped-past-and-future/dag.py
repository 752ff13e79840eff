from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("index_across", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):

    @task
    def rows(ds=None):
        return list(range(int(ds[-1])))

    @task
    def work(n):
        return n

    work.expand(n=rows()) >> EmptyOperator(task_id="after")
