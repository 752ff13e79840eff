from datetime import datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

FOLDER = "/tmp/lt_checksums/{{ ds_nodash }}"
with DAG("lt_checksums_and_csv", start_date=datetime(2025, 6, 1), schedule=None):
    @task
    def write(folder):
        import csv, os
        os.makedirs(folder, exist_ok=True)
        with open(f"{folder}/rows.csv", "w", newline="") as file:
            csv.writer(file).writerows([["id", "amount"], [1, 2.5], [2, 10], [3, "4,5"]])
        return f"{folder}/rows.csv"
    path = write(FOLDER)
    count = BashOperator(task_id="count", bash_command='echo $(( $(wc -l < "$FILE") - 1 ))', env={"FILE": path}, append_env=True)
    digest = BashOperator(task_id="digest", bash_command=f"md5sum {path} | cut -c1-8")
    crlf = BashOperator(task_id="crlf", bash_command=f"head -1 {path} | grep -qx 'id,amount'")
    total = BashOperator(task_id="total", bash_command=f"tail -n +2 {path} | tr -d '\\r' | awk -F, '{{ sum += $2 }} END {{ printf \"%.2f\\n\", sum }}'")
    @task(trigger_rule="all_done")
    def check(count, total):
        return [count == 3, count == "3", float(total)]
    path >> [digest, crlf, total]
    crlf >> check(count.output, total.output)
