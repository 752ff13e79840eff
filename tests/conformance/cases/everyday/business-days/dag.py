from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
import calendar
from airflow.exceptions import AirflowSkipException
from airflow.operators.bash import BashOperator
from airflow.utils import timezone

def last_business_day(day):
    last = day.replace(day=calendar.monthrange(day.year, day.month)[1])
    return last - timedelta(days=max(0, last.weekday() - 4))

with DAG("lt_business_days", start_date=datetime(2025, 6, 1), schedule=None, user_defined_macros={"close": last_business_day}, user_defined_filters={"quarter": lambda day: f"Q{(day.month + 2) // 3}"}):
    show = BashOperator(task_id="show", bash_command="echo {{ close(logical_date.subtract(months=1)) | ds }} {{ logical_date | quarter }} {{ macros.ds_format(macros.ds_add(ds, -9), '%Y-%m-%d', '%G-W%V') }}")
    @task
    def only_at_close(logical_date):
        if logical_date.date() != last_business_day(logical_date.date()):
            raise AirflowSkipException
    @task(trigger_rule="none_failed")
    def age(logical_date):
        return (logical_date - timezone.datetime(2025, 1, 31)).days, logical_date.diff(logical_date.start_of("year")).in_weeks()
    @task
    def naive(logical_date):
        return logical_date > datetime(2025, 1, 1)
    show >> only_at_close() >> age() >> naive()
