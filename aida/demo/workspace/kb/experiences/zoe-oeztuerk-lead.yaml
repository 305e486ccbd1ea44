# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-lead
type: experience
people:
  - zoe-oeztuerk
title:
  en: Data engineering lead
  de: Leiterin Data Engineering
summary:
  en: I lead the seven engineers behind routing and forecasting data.
  de: Ich leite die sieben Engineers hinter den Routen- und Prognosedaten.
organization: harbourline
location: Hamburg
start: 2022-04
confirmed: 2026-11
achievements:
  - en: I cut the delay of arrival forecasts from 6 hours to 4 minutes by moving them to Kafka
    de: Ich senkte die Verzögerung der Ankunftsprognosen mit Kafka von 6 Stunden auf 4 Minuten
  - en: Hired and mentored five engineers, two of whom now lead teams
    de: Gewann und förderte fünf Engineers, von denen zwei heute Teams leiten
  - en: Reduced cloud spend by 31% with Terraform-managed autoscaling
    de: Senkte die Cloud-Kosten durch Autoscaling mit Terraform um 31 %
skills:
  - zoe-oeztuerk-data
  - zoe-oeztuerk-cloud
