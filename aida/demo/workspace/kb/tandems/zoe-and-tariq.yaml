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
handover:
  en: Wednesday is our shared day; open matters go into one written log.
  de: Mittwoch ist unser gemeinsamer Tag; Offenes halten wir in einem Protokoll fest.
history:
  en: We worked side by side at Quillon Analytics for almost four years.
  de: Wir haben bei Quillon Analytics fast vier Jahre Seite an Seite gearbeitet.
pitch:
  en: One of us builds the platform, and the other makes sure that people use it.
  de: Eine von uns baut die Plattform, der andere sorgt dafür, dass sie genutzt wird.
