from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.sensors.python import PythonSensor

with DAG("reset_running", start_date=datetime(2025, 1, 1), schedule=None):
    options = dict(trigger_dag_id="reset_running_child", logical_date="{{ logical_date }}", reset_dag_run=True)
    first = TriggerDagRunOperator(task_id="first", conf={"n": 1}, **options)
    pause = ExternalTaskSensor(task_id="pause", external_dag_id="reset_running_child", external_task_id="wait", allowed_states=["up_for_reschedule"], poke_interval=3)
    first >> pause >> TriggerDagRunOperator(task_id="second", conf={"n": 2}, wait_for_completion=True, poke_interval=3, **options)

with DAG("reset_running_child", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="read", bash_command="echo {{ dag_run.conf.n }}") >> PythonSensor(task_id="wait", python_callable=lambda ti: ti.try_number > 1, mode="reschedule", poke_interval=600)
