from datetime import datetime

from airflow.decorators import dag, task, task_group
from airflow.operators.bash import BashOperator
from airflow.sensors.bash import BashSensor

@dag("ev_cluster", start_date=datetime(2025, 6, 1), schedule=None)
def cluster():
    @task
    def create(ti):
        return f"cluster-{ti.try_number}"
    @task
    def delete(name):
        return f"deleted {name}"
    @task_group(group_id="job")
    def job(name):
        submit = BashOperator(task_id="submit", bash_command=f"echo submit to {name} && [ {{{{ ti.try_number }}}} -gt 1 ]")
        submit >> BashSensor(task_id="watch", bash_command="exit 0", poke_interval=2)
    name = create()
    name >> job(name) >> delete(name).as_teardown(setups=name)
cluster()
