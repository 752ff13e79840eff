from datetime import datetime, timedelta

from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.sensors.time_delta import TimeDeltaSensor

with DAG("ev_hourly", start_date=datetime(2025, 6, 1, 22), end_date=datetime(2025, 6, 2, 0, 30), schedule="15 * * * *", catchup=True, max_active_runs=1, user_defined_filters={"hive": lambda d: d.strftime("dt=%Y-%m-%d/hr=%H")}):
    wait = TimeDeltaSensor(task_id="late_data", delta=timedelta(minutes=10), mode="reschedule")
    write = BashOperator(task_id="write", wait_for_downstream=True, bash_command="echo {{ data_interval_start | hive }} {{ data_interval_end.int_timestamp * 1000 }} {{ prev_data_interval_start_success | ts if prev_data_interval_start_success else 'first' }} {{ task_instance_key_str }}")
    compact = BashOperator(task_id="compact", bash_command="{% if data_interval_end.hour == 0 %}echo compact {{ macros.ds_format(ds, '%Y-%m-%d', '%d.%m.%Y') }}{% else %}exit 99{% endif %}")
    wait >> write >> compact
