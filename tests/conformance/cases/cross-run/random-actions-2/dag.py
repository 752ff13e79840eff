from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("acts_2_2", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    a = EmptyOperator(task_id="a")
    b = EmptyOperator(task_id="b", depends_on_past=True)
    c = EmptyOperator(task_id="c", wait_for_downstream=True)
    d = EmptyOperator.partial(task_id="d", depends_on_past=True).expand(params=[{"n": 1}, {"n": 2}])
    e = EmptyOperator(task_id="e", trigger_rule="none_skipped")
    f = EmptyOperator(task_id="f")
    a >> b
    [a, b] >> c
    [b, c] >> d
    c >> e
    e >> f
