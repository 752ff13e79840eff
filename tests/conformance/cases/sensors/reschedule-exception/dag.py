from datetime import datetime, datetime, timedelta

import pendulum
from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowRescheduleException
from airflow.models import Variable

with DAG("own_reschedule", start_date=datetime(2025, 1, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(seconds=1))
    def wait(ti=None):
        if Variable.get("own_reschedule", None):
            return ti.try_number
        Variable.set("own_reschedule", "seen")
        raise AirflowRescheduleException(pendulum.now("UTC").add(seconds=10))

    wait()
