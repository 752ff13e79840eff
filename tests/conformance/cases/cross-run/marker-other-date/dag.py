from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.external_task import ExternalTaskMarker

with DAG("marker_a", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="first") >> ExternalTaskMarker(
        task_id="marker", external_dag_id="marker_b", external_task_id="wait", execution_date="{{ (logical_date + macros.timedelta(days=1)).isoformat() }}"
    )

with DAG("marker_b", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="other")
    EmptyOperator(task_id="wait") >> ExternalTaskMarker(task_id="marker", external_dag_id="marker_c", external_task_id="wait")

with DAG("marker_c", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="before") >> EmptyOperator(task_id="wait") >> EmptyOperator(task_id="after")
