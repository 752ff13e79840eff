from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("late_up", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="a", bash_command="exit 1") >> EmptyOperator(task_id="b")

with DAG("late_down", start_date=datetime(2025, 1, 1), schedule=None):
    ExternalTaskSensor(task_id="task", external_dag_id="late_up", external_task_id="b", poke_interval=3, timeout=120)
    ExternalTaskSensor(task_id="run", external_dag_id="late_up", poke_interval=3, timeout=120, deferrable=True)
