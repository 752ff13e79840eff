from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.sdk import Asset

a, b = Asset("fan_a", extra={"static": 1}), Asset("fan_b")

with DAG("fan_out", start_date=datetime(2025, 1, 1), schedule=None):

    @task(outlets=[a])
    def first(outlet_events=None, ds=None):
        outlet_events[a].extra = {"day": ds}

    first() >> BashOperator(task_id="second", bash_command="exit {{ 1 if ds == '2025-06-01' else 0 }}", outlets=[b])

with DAG("fan_in", schedule=a & b):

    @task(inlets=[a])
    def read(inlet_events=None, triggering_asset_events=None, dag_run=None):
        return [[e.extra for e in triggering_asset_events[a]], inlet_events[a][-1].extra, len(inlet_events[a]), sorted(x.name for x in triggering_asset_events), dag_run.logical_date, next(iter(triggering_asset_events[a])).asset.extra]

    read()
    BashOperator(task_id="source", bash_command="echo {{ (triggering_asset_events.values() | first | first).source_dag_id }}")
