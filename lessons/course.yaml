firstHour:
  - first-dag
  - graph-grid-and-logs
  - failure-and-upstream-failed
  - first-branch
  - retries
  - rule-all-success
  - green-run-hides-failure
  - skipped-join
  - logical-date
  - first-sensor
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
  - title: Branching
    summary: Choosing a path, and getting the paths back together.
    lessons:
      - three-ways-to-branch
      - skipped-join
      - branch-xcom
      - join-is-branch-child
      - branch-on-a-query
      - short-circuit
  - title: Structure
    summary: Groups, labels, mapped tasks and resources that must be cleaned up.
    lessons:
      - task-groups
      - nested-groups
      - edge-labels
      - mapping
      - mapped-groups
      - setup-and-teardown
  - title: Time
    summary: Which runs Airflow makes, what their dates mean, and how to repair them.
    lessons:
      - logical-date
      - catchup-and-backfill
      - depends-on-past
      - clear-and-mark
      - airflow-2-to-3
  - title: Sensors and many DAGs
    summary: Waiting for the outside world, and for other DAGs.
    lessons:
      - first-sensor
      - poke-and-reschedule
      - external-task-sensor
      - wait-for-a-whole-dag
      - bypass-sensor-in-backfill
      - trigger-dag-run
      - datasets
  - title: Incidents
    summary: A symptom and a DAG, as you would get them on call. Find the cause.
    lessons:
      - incident-empty-green-run
      - incident-branch-fails
      - incident-retries-ignored
      - incident-overwritten-staging
      - incident-blind-sensor
      - incident-hung-trigger
