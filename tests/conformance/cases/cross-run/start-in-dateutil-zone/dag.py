from datetime import datetime

from airflow import DAG
from airflow.operators.bash import BashOperator

from zoneinfo import ZoneInfo

import pytz
from dateutil import tz

for name, zone in {"dateutil": tz.gettz("Europe/Berlin"), "pytz": pytz.timezone("Europe/Berlin"), "standard": ZoneInfo("Europe/Berlin"), "offset": tz.tzoffset(None, 3600), "utc": tz.tzutc()}.items():
    with DAG(f"start_in_{name}", start_date=datetime(2025, 3, 29, tzinfo=zone), end_date=datetime(2025, 3, 31, tzinfo=zone), schedule="0 9 * * *", catchup=True):
        BashOperator(task_id="show", bash_command="echo {{ dag.timezone.name }} {{ dag.start_date }} {{ task.start_date }}")
