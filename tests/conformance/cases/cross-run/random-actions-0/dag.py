from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("acts_2_0", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    a = EmptyOperator(task_id="a")
    b = EmptyOperator(task_id="b", trigger_rule="one_success")
    c = EmptyOperator(task_id="c", trigger_rule="one_success")
    d = EmptyOperator(task_id="d", wait_for_downstream=True)
    e = EmptyOperator(task_id="e", depends_on_past=True)
    a >> b
    a >> c
    [a, c] >> d
    [c, d] >> e
