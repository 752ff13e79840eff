from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.timetables.interval import CronDataIntervalTimetable

with DAG("past_gap", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=True, max_active_runs=1):

    @task
    def rows(ds):
        return {"2025-06-01": [1], "2025-06-02": []}.get(ds, [1, 2])

    @task(depends_on_past=True, wait_for_downstream=True)
    def work(n):
        return n

    @task(depends_on_past=True, trigger_rule="none_failed")
    def total(values, prev_data_interval_end_success=None):
        return [values and list(values), str(prev_data_interval_end_success)]

    total(work.expand(n=rows()))
