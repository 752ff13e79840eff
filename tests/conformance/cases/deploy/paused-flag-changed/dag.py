from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("dep_paused", start_date=datetime(2025, 6, 1), schedule="@once", is_paused_upon_creation=True):
    EmptyOperator(task_id="a")

with DAG("dep_limit", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 4), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1):
    BashOperator(task_id="a", bash_command="exit 1", depends_on_past=True)
    EmptyOperator(task_id="b")
