firstHour:
  - first-dag
  - graph-grid-and-logs
  - failure-and-upstream-failed
  - first-branch
  - retries
  - rule-all-success
  - green-run-hides-failure
chapters:
  - title: Basics
    summary: Tasks, arrows and runs, and what happens when a task fails, skips or hangs.
    lessons:
      - first-dag
      - graph-grid-and-logs
      - fan-out-and-in
      - failure-and-upstream-failed
      - first-skip
      - first-branch
      - retries
      - timeouts
      - xcom
      - templates
  - title: Trigger rules
    summary: What each rule makes of a task’s parents, and where each one bites.
    lessons:
      - rule-all-success
      - rule-all-done
      - green-run-hides-failure
      - rule-one-success
      - rule-one-failed
      - rule-all-failed
      - rule-all-skipped
      - rule-one-done
      - rule-none-failed
      - rule-none-failed-min-one-success
      - rule-none-skipped
      - rule-always
      - rule-all-done-min-one-success
