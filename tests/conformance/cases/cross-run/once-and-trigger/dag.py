from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator

with DAG("once_more", start_date=datetime(2025, 6, 1), schedule="@once"):
    BashOperator(task_id="a", bash_command="echo {{ data_interval_start }} {{ data_interval_end }}; exit {{ 1 if ti.try_number == 1 and ds == '2025-06-01' else 0 }}", depends_on_past=True)
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="b")
