import pendulum
from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator
from airflow.operators.empty import EmptyOperator

with DAG("ev_rollup", start_date=pendulum.datetime(2025, 5, 30, tz="America/New_York"), end_date=pendulum.datetime(2025, 6, 2, 23, tz="America/New_York"), schedule="30 22 * * 1-6", catchup=True):
    @task.branch
    def which(data_interval_end):
        local = data_interval_end.in_timezone("America/New_York")
        chosen = ["daily"]
        if local.day_of_week == pendulum.MONDAY:
            chosen.append("weekly")
        if local.add(days=1).day == 1:
            chosen.append("monthly")
        return chosen
    which() >> [
        BashOperator(task_id="daily", bash_command="echo {{ ds }} {{ data_interval_end.in_tz(dag.timezone).format('YYYY/MM/DD HH:mm z') }}"),
        BashOperator(task_id="weekly", bash_command="echo {{ macros.ds_add(ds, -7) }} {{ logical_date.strftime('%G-W%V') }}"),
        BashOperator(task_id="monthly", bash_command="echo {{ data_interval_start.start_of('month') | ds }} {{ (data_interval_start + macros.dateutil.relativedelta.relativedelta(months=1, day=1, days=-1)) | ds_nodash }}"),
    ] >> EmptyOperator(task_id="end", trigger_rule="none_failed")
