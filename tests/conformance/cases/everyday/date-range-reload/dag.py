from datetime import datetime

import pendulum
from airflow import DAG
from airflow.decorators import task
from airflow.models.param import Param

with DAG("ev_reload", start_date=datetime(2025, 6, 1), schedule=None, params={"start": Param(None, type=["null", "string"], format="date"), "end": Param(None, type=["null", "string"], format="date"), "dry_run": Param(False, type="boolean")}):
    @task
    def days(**context):
        p = context["params"]
        start = pendulum.parse(p["start"] or context["ds"])
        end = pendulum.parse(p["end"]) if p["end"] else start
        return [d.to_date_string() for d in pendulum.interval(start, end).range("days")]
    @task.bash
    def reload(day):
        return "echo reload " + day + " {{ '--dry-run' if params.dry_run else '' }} {{ params.end or 'open' }}"
    reload.expand(day=days())
