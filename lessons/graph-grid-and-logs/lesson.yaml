scenario:
  dag: revenue
  trigger: false
  until: 60
  panel: grid
predict:
  show: (run)@3
  expect: { convert: success, publish: success }
try:
  second: { show: (run)@2 }
  task: { show: convert@2 }
  after: { show: publish@2 }
goal:
  summary: 'Get every day’s revenue published, with all its orders counted.'
  cases:
    - name: '7 June comes to 130 euros'
      show: (run)@2
      expect:
        convert: { state: success, returns: 130 }
        publish: success
    - name: '8 June still comes to 65 euros'
      show: (run)@3
      expect:
        convert: { state: success, returns: 65 }
wrong:
  - edits: [['RATES[currency.upper()]', 'RATES.get(currency, 0)']]
