from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("acts_2_4", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True):
    a = EmptyOperator(task_id="a", depends_on_past=True)
    b = BashOperator(task_id="b", bash_command="exit {{ 99 if ti.try_number == 1 else 0 }}", depends_on_past=True)
    c = EmptyOperator.partial(task_id="c", depends_on_past=True).expand(params=[{"n": 1}, {"n": 2}])
    d = EmptyOperator(task_id="d")
    e = EmptyOperator(task_id="e", trigger_rule="all_failed", depends_on_past=True)
    f = EmptyOperator.partial(task_id="f").expand(params=[{"n": 1}, {"n": 2}])
    a >> b
    a >> c
    [a, b] >> d
    [c, d] >> e
    [a, c] >> f
