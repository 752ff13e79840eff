from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("fill_paused", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, is_paused_upon_creation=True):
    EmptyOperator(task_id="a") >> EmptyOperator(task_id="b")
