from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("clear_future", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    EmptyOperator(task_id="a", depends_on_past=True) >> EmptyOperator(task_id="b")
