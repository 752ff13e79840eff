from datetime import datetime, datetime

from airflow import DAG
from airflow.decorators import task
from airflow.exceptions import AirflowSkipException
from airflow.sensors.base import PokeReturnValue

with DAG("decorated_sensor", start_date=datetime(2025, 1, 1), schedule=None):

    @task.sensor(poke_interval=1, timeout=30)
    def ready(name, ds=None):
        return PokeReturnValue(is_done=True, xcom_value=[name, ds])

    @task.sensor(poke_interval=1, timeout=2)
    def truthy():
        return "file.csv"

    @task.sensor(poke_interval=1, timeout=2, soft_fail=True)
    def forgets():
        pass

    @task.sensor(poke_interval=1, timeout=2, retries=1, retry_delay=1)
    def gives_up():
        raise AirflowSkipException

    @task(trigger_rule="none_failed")
    def use(*values):
        return [value if not hasattr(value, "__len__") else list(value) for value in values]

    use(ready("{{ ds }}"), truthy(), forgets(), gives_up())
    task(lambda x: x, task_id="each").expand(x=ready("y"))
