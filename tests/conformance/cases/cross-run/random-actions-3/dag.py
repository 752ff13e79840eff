from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("acts_2_3", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1):
    a = EmptyOperator(task_id="a")
    b = EmptyOperator.partial(task_id="b").expand(params=[{"n": 1}, {"n": 2}])
    c = EmptyOperator(task_id="c", trigger_rule="none_failed_min_one_success", depends_on_past=True)
    d = EmptyOperator(task_id="d")
    a >> b
    b >> c
    [b, c] >> d
