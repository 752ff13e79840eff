from datetime import datetime

from airflow.decorators import dag, task
from airflow.models import Variable
from airflow.operators.bash import BashOperator

@dag("ev_watermark", start_date=datetime(2025, 6, 1), end_date=datetime(2025, 6, 3), schedule="@daily", catchup=True, max_active_runs=1)
def watermark():
    @task(multiple_outputs=True)
    def extract(data_interval_start=None, data_interval_end=None):
        since = Variable.get("ev_watermark", default_var="1970-01-01")
        return {"since": since, "until": data_interval_end.to_date_string(), "hours": (data_interval_end - data_interval_start).in_hours()}

    @task.short_circuit
    def is_new(since, until):
        return since < until

    @task
    def advance(until):
        Variable.set("ev_watermark", until)

    window = extract()
    copy = BashOperator(task_id="copy", bash_command="echo copy $SINCE..$UNTIL", env={"SINCE": window["since"], "UNTIL": window["until"]})
    is_new(window["since"], window["until"]) >> copy >> advance(window["until"])
watermark()
