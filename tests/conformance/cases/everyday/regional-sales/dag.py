from datetime import datetime, timedelta

from airflow.decorators import dag, task
from airflow.exceptions import AirflowSkipException
from airflow.operators.python import get_current_context
from airflow.utils.trigger_rule import TriggerRule

@dag("ev_regional", start_date=datetime(2025, 6, 1), schedule=None, default_args={"retries": 1, "retry_delay": timedelta(seconds=2)})
def regional():
    @task
    def regions():
        return [{"code": "eu", "rows": 12}, {"code": "us", "rows": 0}, {"code": "apac", "rows": -1}]

    @task(map_index_template="{{ code }}")
    def load(region):
        get_current_context()["code"] = region["code"]
        if region["rows"] == 0:
            raise AirflowSkipException("nothing new")
        if region["rows"] < 0:
            raise ValueError("corrupt")
        return {"code": region["code"], "amount": round(region["rows"] * 1.1, 2)}

    @task(trigger_rule=TriggerRule.ALL_DONE)
    def report(results):
        return {"count": len(results), "total": sum(r["amount"] for r in results if r)}

    report(load.expand(region=regions()))
regional()
