from datetime import datetime

from airflow import DAG
from airflow.models import BaseOperator
from airflow.sensors.base import BaseSensorOperator

class PartitionSensor(BaseSensorOperator):
    template_fields = ("partition",)
    def __init__(self, *, partition, **kwargs):
        super().__init__(**kwargs)
        self.partition = partition
    def poke(self, context):
        self.log.info("Looking for %s", self.partition)
        return self.partition.startswith("orders")
class CopyOperator(BaseOperator):
    template_fields = ("sql", "options")
    template_ext = (".sql",)
    ui_color = "#ededed"
    def __init__(self, *, table, sql="COPY {{ task.table }} FROM '{{ ds }}'", options=None, **kwargs):
        super().__init__(**kwargs)
        self.table, self.sql, self.options = table, sql, options or {}
    def execute(self, context):
        return {"sql": self.sql, **self.options}
with DAG("ev_own", start_date=datetime(2025, 6, 1), schedule=None):
    waits = [PartitionSensor(task_id=f"wait_{t}", partition=t + "/{{ ds }}", poke_interval=1, timeout=3, soft_fail=True) for t in ("orders", "refunds")]
    waits >> CopyOperator.partial(task_id="copy", options={"run": "{{ run_id }}"}, trigger_rule="none_failed_min_one_success").expand(table=["a", "b"])
    waits[0] >> CopyOperator(task_id="one", table="c")
