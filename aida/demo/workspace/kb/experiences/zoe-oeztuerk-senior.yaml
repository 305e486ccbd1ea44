# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-senior
type: experience
people:
  - zoe-oeztuerk
title: Senior data engineer
organization: harbourline
location: Hamburg
start: 2019-02
end: 2022-03
achievements:
  - Rebuilt 140 nightly jobs in Airflow and dbt, halving failed runs
  - Introduced data contracts between 9 product teams
skills:
  - zoe-oeztuerk-data
