from datetime import datetime, datetime

from airflow import DAG
from airflow.models import Variable
from airflow.sensors.base import PokeReturnValue
from airflow.sensors.python import PythonSensor

with DAG("sensor_again", start_date=datetime(2025, 1, 1), schedule=None):

    def poke(ti):
        pokes = int(Variable.get("sensor_again", 0)) + 1
        Variable.set("sensor_again", str(pokes))
        return PokeReturnValue(pokes == 4, [pokes, ti.try_number])

    PythonSensor(task_id="sensor", python_callable=poke, mode="reschedule", poke_interval=15, timeout=10)
