from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowFailException
from airflow.operators.empty import EmptyOperator

def note(context):
    context["ti"].xcom_push("failed", [context["ti"].map_index, context["task"].op_kwargs])


with DAG("map_retries", start_date=datetime(2025, 1, 1), schedule=None):

    @task(retries=1, retry_delay=timedelta(seconds=1), on_failure_callback=note, execution_timeout=timedelta(seconds=8))
    def work(x, ti=None):
        if x == "never" or (x == "second" and ti.try_number == 1):
            raise ValueError(x)
        if x == "fatal":
            raise AirflowFailException(x)
        return x

    @task(trigger_rule="all_done")
    def gather(values):
        return [list(values), len(values)]

    worked = work.expand(x=["first", "second", "never", "fatal"])
    gather(worked)
    worked >> EmptyOperator(task_id="any_failed", trigger_rule="one_failed")
