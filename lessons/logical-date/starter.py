from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG(
    "bookings",
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone="UTC"),
    start_date=datetime(2025, 6, 8),
    catchup=True,
):
    @task
    def check_workday(logical_date):
        if logical_date.weekday() >= 5:
            raise AirflowSkipException("The office was closed")

    @task
    def export_bookings():
        yesterday = datetime.now() - timedelta(days=1)
        return f"bookings-{yesterday:%Y-%m-%d}.csv"

    check_workday() >> export_bookings()
