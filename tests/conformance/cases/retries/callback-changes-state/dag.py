import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.models import Variable

def on_retry(context):
    context["ti"].xcom_push(key="from_callback", value=1)
    Variable.set("callback_left", repr(context["exception"].args))


def on_failure(context):
    ti = context["ti"]
    Variable.set("callback_saw", repr([ti.xcom_pull(ti.task_id, key="partial"), ti.try_number, context["task"].op_args, context["params"]]))


def on_execute(context):
    context["params"]["added"] = 1
    context["extra"] = 2
    raise AirflowSkipException("ignored")


with DAG("callback_leaves", start_date=datetime(2025, 1, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(seconds=8), on_retry_callback=on_retry, on_failure_callback=on_failure)
    def flaky(day, ti=None):
        ti.xcom_push(key="partial", value=[ti.xcom_pull("flaky", key="from_callback"), Variable.get("callback_left", None)])
        raise KeyError("a", 1)

    @task(trigger_rule="all_done", on_execute_callback=on_execute)
    def report(**context):
        time.sleep(5)
        return [Variable.get("callback_saw", None), context["params"], context.get("extra")]

    flaky("{{ ds }}") >> report()
