from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskSensor

with DAG("ev_warehouse", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2), schedule="@daily", catchup=True):
    BashOperator(task_id="load", bash_command="test {{ ds }} != 2025-06-02")
with DAG("ev_report", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 2, 12), schedule="0 6 * * *", catchup=True):
    wait = ExternalTaskSensor(task_id="wait", external_dag_id="ev_warehouse", external_task_id="load", execution_date_fn=lambda dt: dt.replace(hour=0), failed_states=["failed", "upstream_failed"], soft_fail=True, poke_interval=3, timeout=120)
    wait >> BashOperator(task_id="send", bash_command="echo report_{{ ts_nodash }}.pdf") >> EmptyOperator(task_id="end", trigger_rule="none_failed")
