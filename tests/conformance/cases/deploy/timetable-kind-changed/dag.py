from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.trigger import CronTriggerTimetable

with DAG("dep_kind", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronTriggerTimetable("@daily", timezone="UTC"), catchup=True):
    EmptyOperator(task_id="a")
