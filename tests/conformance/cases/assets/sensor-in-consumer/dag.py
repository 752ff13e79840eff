from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.datasets import Dataset
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator
from airflow.operators.python import PythonOperator
from airflow.sensors.external_task import ExternalTaskSensor
from airflow.sensors.time_delta import TimeDeltaSensor
from airflow.sensors.weekday import DayOfWeekSensor

RAW = Dataset("s3://undated/raw")

with DAG("undated_source", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="write", outlets=[RAW])

with DAG("undated_user", start_date=datetime(2025, 1, 1), schedule=[RAW]):
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="after_latest")
    TimeDeltaSensor(task_id="delta", delta=timedelta(seconds=1), poke_interval=1)
    ExternalTaskSensor(task_id="external", external_dag_id="undated_source", timeout=1, poke_interval=1)
    DayOfWeekSensor(task_id="weekday", week_day={"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}, use_task_logical_date=True)
    BashOperator(task_id="backoff", bash_command="exit 1", retries=1, retry_delay=timedelta(seconds=1), retry_exponential_backoff=True)

    @task
    def dated(ds=None, data_interval_start=None):
        return [ds is None, data_interval_start is None]

    def classic(ds):
        return None

    dated()
    PythonOperator(task_id="classic", python_callable=classic)
