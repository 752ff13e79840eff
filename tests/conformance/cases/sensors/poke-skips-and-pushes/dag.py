import time
from datetime import datetime, datetime, timedelta

from airflow import DAG
from airflow.operators.empty import EmptyOperator
from airflow.sensors.base import BaseSensorOperator, PokeReturnValue
from airflow.sensors.python import PythonSensor

class Impatient(BaseSensorOperator):
    def poke(self, context):
        self.timeout = 0
        return False


class Softens(BaseSensorOperator):
    def poke(self, context):
        self.soft_fail = True
        return False


class Skips(BaseSensorOperator):
    def poke(self, context):
        self.skip_all_except(context["ti"], "kept")
        return True


class Returns(BaseSensorOperator):
    def poke(self, context):
        return {"path": "a"}


class NoContext(BaseSensorOperator):
    def poke(self):
        return True


with DAG("poke_habits", start_date=datetime(2025, 1, 1), schedule=None, default_args={"poke_interval": 1}):
    Impatient(task_id="impatient", timeout=600)
    Softens(task_id="softens", timeout=1)
    Skips(task_id="skips") >> [EmptyOperator(task_id="kept"), EmptyOperator(task_id="dropped")]
    Returns(task_id="returns")
    NoContext(task_id="no_context", soft_fail=True)
    PythonSensor(task_id="tuple", python_callable=lambda: (False, "value"))
    PythonSensor(task_id="not_done", python_callable=lambda: PokeReturnValue(False, "value"), timeout=1)
    PythonSensor(task_id="unpushed", python_callable=lambda: PokeReturnValue(True, "value"), do_xcom_push=False)
    PythonSensor(task_id="slow_yes", python_callable=lambda: time.sleep(3) or True, timeout=1)
    PythonSensor(task_id="slow_soft", python_callable=lambda: time.sleep(30), soft_fail=True, execution_timeout=timedelta(seconds=2))
    PythonSensor(task_id="sleep_soft", python_callable=lambda: False, poke_interval=30, soft_fail=True, execution_timeout=timedelta(seconds=3))
    PythonSensor(task_id="never", python_callable=lambda: False, never_fail=True, timeout=1)
    PythonSensor(task_id="silent", python_callable=lambda: 1 / 0, silent_fail=True, timeout=1, retries=1)
