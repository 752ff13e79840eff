from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
import contextlib, functools, time

def patient(times):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            for turn in range(times):
                with contextlib.suppress(ConnectionError):
                    return function(*args, **kwargs)
                time.sleep(0.1 * 2**turn)
            raise TimeoutError(function.__name__)
        return wrapper
    return decorate

CALLS = []
with DAG("lt_retry_inside_task", start_date=datetime(2025, 6, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=1)}):
    @task
    @patient(3)
    def fetch(needed, ti=None):
        CALLS.append(ti.try_number)
        ti.xcom_push("calls", CALLS)
        if len(CALLS) < needed:
            raise ConnectionError
        return len(CALLS)
    @task(trigger_rule="all_done")
    def summary(ti):
        return [list(ti.xcom_pull("fetch", key="calls")), len(CALLS)]
    fetch.expand(needed=[1, 3, 4]) >> summary()
