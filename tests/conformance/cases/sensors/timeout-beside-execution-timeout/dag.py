from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.sensors.bash import BashSensor
from airflow.sensors.python import PythonSensor

with DAG("two_timeouts", start_date=datetime(2025, 1, 1), schedule=None, default_args={"retry_delay": timedelta(seconds=1), "execution_timeout": timedelta(seconds=4), "poke_interval": 1}):

    def wait(name, **options):
        PythonSensor(task_id=name, python_callable=lambda: False, **options)

    wait("retried", retries=1)
    wait("soft", soft_fail=True, retries=1)
    wait("silent", silent_fail=True)
    wait("never", never_fail=True)
    BashSensor(task_id="shell", bash_command="exit {{ ti.try_number }}", retry_exit_code=2, retries=1)
