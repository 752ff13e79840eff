from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("redo_parent", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="trigger", trigger_dag_id="redo_child", trigger_run_id="for_{{ ds }}", logical_date="{{ logical_date }}", reset_dag_run=True, wait_for_completion=True, poke_interval=2, conf={"try": "{{ ti.try_number }}"}) >> EmptyOperator(task_id="done")

with DAG("redo_child", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="first", bash_command="echo {{ dag_run.conf['try'] }} {{ ti.try_number }} {{ dag_run.clear_number }}") >> BashOperator(task_id="second", bash_command="test {{ ti.try_number }} -gt 1")
