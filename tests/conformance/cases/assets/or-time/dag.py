from datetime import datetime, datetime

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.latest_only import LatestOnlyOperator
from airflow.timetables.trigger import CronTriggerTimetable
from airflow.sdk import Asset
from airflow.timetables.assets import AssetOrTimeSchedule

with DAG("or_time_out", start_date=datetime(2025, 1, 1), schedule=None):
    EmptyOperator(task_id="make", outlets=[Asset("x://or_time")])

schedule = AssetOrTimeSchedule(timetable=CronTriggerTimetable("@daily", timezone="UTC"), assets=Asset("x://or_time"))
with DAG("or_time", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 1), schedule=schedule, catchup=True):
    BashOperator(task_id="a", bash_command="exit {{ 1 if dag_run.run_type == 'scheduled' else 0 }}", depends_on_past=True)
    LatestOnlyOperator(task_id="latest") >> EmptyOperator(task_id="b")
