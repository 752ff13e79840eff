from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.sensors.date_time import DateTimeSensorAsync

with DAG("marked_waits", start_date=datetime(2025, 1, 1), schedule=None):
    DateTimeSensorAsync(task_id="deferred", target_time="2100-01-01") >> EmptyOperator(task_id="after_deferred")
    BashOperator(task_id="retrying", bash_command="exit 1", retries=3, retry_delay=timedelta(hours=1)) >> EmptyOperator(task_id="after_retrying")
    DateTimeSensorAsync(task_id="cleared", target_time="2100-01-01") >> EmptyOperator(task_id="after_cleared")
    BashOperator(task_id="left", bash_command="exit 1", retries=3, retry_delay=timedelta(hours=1))
