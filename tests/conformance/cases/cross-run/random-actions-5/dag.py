from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("acts_2_5", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    a = EmptyOperator(task_id="a")
    b = EmptyOperator(task_id="b")
    c = BashOperator(task_id="c", bash_command="exit {{ 99 if ti.try_number == 1 else 0 }}")
    d = EmptyOperator(task_id="d")
    e = EmptyOperator(task_id="e", depends_on_past=True)
    a >> b
    b >> c
    b >> d
    a >> e
    e.as_teardown(setups=a, on_failure_fail_dagrun=True)
