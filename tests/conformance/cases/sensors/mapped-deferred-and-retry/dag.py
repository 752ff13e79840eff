from datetime import datetime, datetime, timedelta, timezone

from airflow import DAG
from airflow.models.baseoperator import BaseOperator
from airflow.triggers.temporal import TimeDeltaTrigger

class Nap(BaseOperator):
    template_fields = ("text",)

    def __init__(self, text="", **kwargs):
        super().__init__(**kwargs)
        self.text = text
        self.seen = "fresh"

    def execute(self, context):
        self.seen = "executed"
        context["ti"].xcom_push(key="before", value=context["ti"].try_number)
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=2)), method_name="wake", kwargs={"pair": (1, 2), "when": datetime(2025, 1, 1, tzinfo=timezone.utc), "keys": {1: 2}})

    def wake(self, context, event, pair, when, keys):
        if self.text == "flaky" and context["ti"].try_number == 1:
            raise ValueError("again")
        return [self.text, self.seen, repr(pair), when.isoformat(), repr(keys), context["ti"].xcom_pull(task_ids=self.task_id, key="before", map_indexes=context["ti"].map_index)]


class NoEvent(BaseOperator):
    def execute(self, context):
        self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="wake")

    def wake(self, context):
        return "woke"


class Again(BaseOperator):
    def execute(self, context, event=None):
        if event is None:
            self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="execute")
        return "second time"


class Catches(BaseOperator):
    def execute(self, context):
        try:
            self.defer(trigger=TimeDeltaTrigger(timedelta(seconds=1)), method_name="missing")
        except Exception:
            return "caught"


with DAG("naps", start_date=datetime(2025, 1, 1), schedule=None):
    Nap.partial(task_id="nap", retries=1, retry_delay=timedelta(seconds=1), max_active_tis_per_dag=1).expand(text=["{{ ds }}", "flaky"])
    NoEvent(task_id="no_event")
    Again(task_id="again")
    Catches(task_id="catches")
