scenario:
  dag: accounts
predict:
  faults: { check_open: skip }
  expect: { book_refunds: skipped, book_vouchers: skipped, close_day: success }
try:
  quiet: { faults: { book_refunds: skip, book_vouchers: skip } }
  fail: { faults: { book_refunds: fail } }
goal:
  summary: 'Close the accounts on every open day, and never on a holiday.'
  cases:
    - name: 'A holiday: the day is not closed'
      faults: { check_open: skip }
      expect: { close_day: skipped }
    - name: 'Open, with nothing to book: it is closed'
      faults: { book_refunds: skip, book_vouchers: skip }
      expect: { close_day: success }
    - name: 'A booking fails: it is not closed'
      faults: { book_refunds: fail }
      expect: { close_day: upstream_failed }
wrong:
  - edits: [['[is_open, *bookings]', 'bookings']]
