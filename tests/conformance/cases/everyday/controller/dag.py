from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator

with DAG("ev_controller", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def tenants(ds):
        return [{"trigger_run_id": f"{t}_{ds}", "conf": {"tenant": t}, "logical_date": f"2025-06-0{n}T00:00:00+00:00"} for n, t in enumerate(["acme", "bolt"], 2)]
    runs = TriggerDagRunOperator.partial(task_id="run", trigger_dag_id="ev_tenant", wait_for_completion=True, poke_interval=3, reset_dag_run=True).expand_kwargs(tenants())
    runs >> EmptyOperator(task_id="all_good")
    runs >> BashOperator(task_id="notify", bash_command="echo finished", trigger_rule="all_done")
with DAG("ev_tenant", start_date=datetime(2025, 6, 1), schedule=None, params={"tenant": "none"}):
    BashOperator(task_id="work", bash_command='if [ "{{ dag_run.conf["tenant"] }}" == "bolt" ]; then echo no >&2; exit 1; fi; echo {{ params.tenant | upper }} {{ run_id }}')
