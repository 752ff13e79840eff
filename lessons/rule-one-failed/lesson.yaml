scenario:
  dag: migration
  faults: { migrate_orders: { duration: 900 } }
predict:
  faults: { migrate_users: fail }
  moment: 60
  expect: { migrate_orders: running, page_on_call: success, restore_backup: success }
try:
  fine: {}
  skip: { faults: { migrate_users: skip } }
goal:
  summary: 'Page at once, and restore only when both migrations have stopped.'
  cases:
    - name: 'Users fail: the page is prompt, and the restore waits'
      faults: { migrate_users: fail }
      expect:
        restore_backup: { state: success, after: [migrate_orders] }
        page_on_call: { state: success, before: [migrate_orders] }
    - name: 'Both work: nothing is restored'
      expect: { restore_backup: skipped, page_on_call: skipped }
    - name: 'Orders fail, and so does the pager: it is still restored'
      faults: { migrate_orders: fail, page_on_call: fail, migrate_users: { duration: 300 } }
      expect:
        restore_backup: { state: success, after: [migrate_users] }
wrong:
  - edits: [['[failed, stopped] >>', 'stopped >>']]
