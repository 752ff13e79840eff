from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_skip_waits", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    source = BashOperator(task_id="source", bash_command="exit {{ 99 if ds == '2025-06-02' else 0 }}")
    source >> BashOperator(task_id="waits", bash_command="exit 1", depends_on_past=True, wait_for_past_depends_before_skipping=True)
    source >> BashOperator(task_id="plain", bash_command="test {{ ds }} != 2025-06-01", depends_on_past=True)
