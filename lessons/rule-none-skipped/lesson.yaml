scenario:
  dag: audit
predict:
  faults: { check_backups: fail }
  expect: { write_report: success, issue_certificate: success }
try:
  quick: { conf: { full: false } }
  branch: { faults: { pick_checks: fail } }
goal:
  summary: 'Report on every full audit, and certify only a clean one.'
  cases:
    - name: 'The backups fail: a report, but no certificate'
      faults: { check_backups: fail }
      expect: { write_report: success, issue_certificate: [upstream_failed, skipped] }
    - name: 'Access fails: a report, but no certificate'
      faults: { check_access: fail }
      expect: { write_report: success, issue_certificate: [upstream_failed, skipped] }
    - name: 'Both pass: the certificate follows the report'
      expect:
        issue_certificate: { state: success, after: [write_report] }
    - name: 'A quick audit: neither'
      conf: { full: false }
      expect: { write_report: skipped, issue_certificate: skipped }
wrong:
  - edits: [[none_skipped, all_success]]
