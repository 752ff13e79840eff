from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_dates", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    first = EmptyOperator(task_id="first", wait_for_downstream=True)
    first >> EmptyOperator(task_id="late", start_date=datetime(2025, 6, 2), depends_on_past=True, trigger_rule="all_done")
    first >> EmptyOperator(task_id="early", end_date=datetime(2025, 6, 1)) >> EmptyOperator(task_id="either", trigger_rule="one_success")
    first >> EmptyOperator(task_id="unrelated")
