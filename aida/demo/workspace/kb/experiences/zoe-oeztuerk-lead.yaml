# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-lead
type: experience
people:
  - zoe-oeztuerk
title: Data engineering lead
summary: I lead the seven engineers behind routing and forecasting data.
organization: harbourline
location: Hamburg
start: 2022-04
confirmed: 2026-11
achievements:
  - en: I cut the delay of arrival forecasts from 6 hours to 4 minutes by moving them to Kafka
    de: Ich senkte die Verzögerung der Ankunftsprognosen mit Kafka von 6 Stunden auf 4 Minuten
  - Hired and mentored five engineers, two of whom now lead teams
  - Reduced cloud spend by 31% with Terraform-managed autoscaling
skills:
  - zoe-oeztuerk-data
  - zoe-oeztuerk-cloud
