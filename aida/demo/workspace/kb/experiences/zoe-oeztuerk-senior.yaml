# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-senior
type: experience
people:
  - zoe-oeztuerk
title:
  en: Senior data engineer
  de: Senior Data Engineer
organization: harbourline
location: Hamburg
start: 2019-02
end: 2022-03
achievements:
  - en: Rebuilt 140 nightly jobs in Airflow and dbt, halving failed runs
    de: Baute 140 nächtliche Jobs in Airflow und dbt neu und halbierte die Fehlläufe
  - en: Introduced data contracts between 9 product teams
    de: Führte Datenverträge zwischen 9 Produktteams ein
skills:
  - zoe-oeztuerk-data
