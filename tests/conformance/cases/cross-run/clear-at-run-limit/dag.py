from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("run_limit", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1):
    BashOperator(task_id="a", bash_command="exit {{ 1 if ti.try_number == 1 and ds == '2025-06-01' else 0 }}", depends_on_past=True)
