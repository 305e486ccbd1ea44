# yaml-language-server: $schema=../schemas/tandem.json
id: zoe-and-tariq
type: tandem
people:
  - zoe-oeztuerk
  - tariq-benali
shares:
  zoe-oeztuerk: 60
  tariq-benali: 60
schedule:
  zoe-oeztuerk:
    - mon
    - tue
    - wed
  tariq-benali:
    - wed
    - thu
    - fri
handover: Wednesday is our shared day; open matters go into one written log.
history: We worked side by side at Quillon Analytics for almost four years.
pitch: One of us builds the platform, and the other makes sure that people use it.
