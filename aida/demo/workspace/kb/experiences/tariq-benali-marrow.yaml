# yaml-language-server: $schema=../schemas/experience.json
id: tariq-benali-marrow
type: experience
people:
  - tariq-benali
title:
  en: Analytics product manager
  de: Produktmanager Analytics
organization: marrow
location: Hamburg
start: 2021-01
achievements:
  - en: Grew weekly users of the self-service dashboards from 80 to 900
    de: Steigerte die Zahl der wöchentlichen Dashboard-Nutzer von 80 auf 900
  - en: Agreed the yearly data roadmap and its €1.2m budget with the board
    de: Vereinbarte mit dem Vorstand die jährliche Daten-Roadmap und ihr Budget von 1,2 Mio. €
  - en: Ran 40 interviews with planners to decide what to build
    de: Führte 40 Interviews mit Planern über ihren Bedarf
