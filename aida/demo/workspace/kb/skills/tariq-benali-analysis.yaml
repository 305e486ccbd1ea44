# yaml-language-server: $schema=../schemas/skill.json
id: tariq-benali-analysis
type: skill
people:
  - tariq-benali
title: Analysis
keywords:
  - SQL
  - Looker
