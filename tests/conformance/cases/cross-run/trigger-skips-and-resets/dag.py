from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("trigger_options", start_date=datetime(2025, 1, 1), schedule=None):

    def trigger(name, **options):
        return TriggerDagRunOperator(task_id=name, trigger_dag_id="trigger_options_child", poke_interval=2, **options)

    first = trigger("first", trigger_run_id="one", logical_date="2025-06-02T00:00:00+00:00", conf={"n": "{{ ds }}"}, wait_for_completion=True)
    first >> trigger("same_id", trigger_run_id="one", logical_date="2025-06-03T00:00:00+00:00", skip_when_already_exists=True) >> EmptyOperator(task_id="below")
    first >> trigger("same_date", trigger_run_id="two", logical_date="2025-06-02T00:00:00+00:00", skip_when_already_exists=True)
    first >> trigger("date_only", trigger_run_id="three", logical_date="2025-06-04", conf='{"n": 2}')

    @task
    def read(ti):
        return ti.xcom_pull(task_ids="first", key="trigger_run_id")

    first >> read()

with DAG("trigger_options_child", start_date=datetime(2025, 1, 1), schedule=None, params={"n": None}):
    BashOperator(task_id="show", bash_command="echo {{ params.n }} {{ dag_run.conf['n'] }} {{ run_id }}")
