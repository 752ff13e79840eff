from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sensors.external_task import ExternalTaskMarker

with DAG("reset_marking", start_date=datetime(2025, 1, 1), schedule=None):
    TriggerDagRunOperator(task_id="go", trigger_dag_id="reset_marked_child", logical_date="{{ ds }}", reset_dag_run=True)

with DAG("reset_marked_child", start_date=datetime(2025, 1, 1), schedule=None):
    ExternalTaskMarker(task_id="marker", external_dag_id="reset_marked", external_task_id="wait")

with DAG("reset_marked", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="wait")
