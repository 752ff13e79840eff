from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.timetables.trigger import CronTriggerTimetable

with DAG(
    "backup",
    schedule=CronTriggerTimetable("0 2 * * *", timezone="UTC"),
    start_date=datetime(2025, 6, 10),
    catchup=True,
):
    @task
    def back_up():
        print("Backed up the warehouse")

    back_up()
