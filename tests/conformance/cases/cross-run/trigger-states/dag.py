from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("trigger_states", start_date=datetime(2025, 1, 1), schedule=None):
    options = {"trigger_dag_id": "trigger_states_child", "logical_date": "2025-06-02T00:00:00Z", "poke_interval": 2}
    first = TriggerDagRunOperator(task_id="accepts_failure", wait_for_completion=True, allowed_states=["failed"], failed_states=["success"], **options)
    first >> TriggerDagRunOperator(task_id="skips", skip_when_already_exists=True, **options)
    first >> TriggerDagRunOperator(task_id="same_date", trigger_run_id="another", **options)
    TriggerDagRunOperator(task_id="missing", trigger_dag_id="trigger_states_nowhere", retries=1, retry_delay=timedelta(seconds=1))

with DAG("trigger_states_child", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="fails", bash_command="exit 1")
