from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.datasets import Dataset
from airflow.operators.bash import BashOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.sensors.time_delta import TimeDeltaSensor

with DAG("retry_out", start_date=datetime(2025, 1, 1), schedule=None):
    BashOperator(task_id="make", bash_command="exit {{ ti.try_number % 2 }}", retries=1, retry_delay=1, outlets=[Dataset("x://retry")])

with DAG("retry_in", start_date=datetime(2025, 1, 1), schedule=[Dataset("x://retry")], params={"p": 1}):
    BashOperator(task_id="a", bash_command="echo {{ params.p }} {{ dag_run.conf }} {{ dag_run.run_type }}", wait_for_downstream=True) >> BashOperator(task_id="b", bash_command="exit 1")
    TimeDeltaSensor(task_id="delta", delta=timedelta(0), poke_interval=1, timeout=2)
    ExternalTaskSensor(task_id="external", external_dag_id="retry_out", poke_interval=1, timeout=2)
