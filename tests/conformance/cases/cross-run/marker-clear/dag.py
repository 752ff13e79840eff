from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskMarker

with DAG("marker", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first") >> ExternalTaskMarker(task_id="marker", external_dag_id="marker_child", external_task_id="wait")

with DAG("marker_child", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="before") >> EmptyOperator(task_id="wait") >> EmptyOperator(task_id="after")
