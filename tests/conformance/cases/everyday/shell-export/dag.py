from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.bash import BashOperator

with DAG("ev_shell", start_date=datetime(2025, 6, 1), schedule=None, user_defined_macros={"folder": lambda day: f"/tmp/ev_shell/{day}"}):
    export = BashOperator(task_id="export", bash_command="""rm -rf {{ folder(ds) }} && mkdir -p {{ folder(ds) }} && cd {{ folder(ds) }}
cat > orders.csv <<EOF
id,country,amount
1,DE,10.5
2,US,20
3,DE,4
EOF
tail -n +2 orders.csv | wc -l""")
    totals = BashOperator(task_id="totals", bash_command="awk -F, 'NR>1 {s[$2]+=$3} END {for (k in s) print k\"=\"s[k]}' {{ folder(ds) }}/orders.csv | sort | paste -sd, -")
    pack = BashOperator(task_id="pack", bash_command="cd {{ folder(ds) }} && gzip -c orders.csv > orders.csv.gz && zcat orders.csv.gz | cut -d, -f2 | sort -u | tr '\\n' ' '")
    day = BashOperator(task_id="day", bash_command="echo $(date -d '{{ ds }} -1 month' +%Y%m) $(basename {{ folder(ds) }}/orders.csv .csv) $(find {{ folder(ds) }} -name '*.csv' -size +0 | wc -l)")
    @task
    def verify(count):
        return [count, int(count) == 3]
    export >> [totals, pack, day]
    verify(export.output)
