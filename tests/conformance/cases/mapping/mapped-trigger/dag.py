from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("map_trigger", start_date=datetime(2025, 1, 1), schedule=None):
    rows = [{"logical_date": f"2025-06-0{day}T00:00:00Z", "conf": {"day": day}} for day in (2, 3)]
    TriggerDagRunOperator.partial(task_id="trigger", trigger_dag_id="map_trigger_child").expand_kwargs(rows)

with DAG("map_trigger_child", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="show", bash_command="echo {{ dag_run.conf.day }}")
