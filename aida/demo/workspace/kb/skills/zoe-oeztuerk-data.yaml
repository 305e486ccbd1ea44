# yaml-language-server: $schema=../schemas/skill.json
id: zoe-oeztuerk-data
type: skill
people:
  - zoe-oeztuerk
title: Data engineering
keywords:
  - Python
  - SQL
  - Kafka
  - Airflow
  - dbt
