# yaml-language-server: $schema=../schemas/skill.json
id: tariq-benali-analysis
type: skill
people:
  - tariq-benali
title:
  en: Analysis
  de: Analyse
keywords:
  - SQL
  - Looker
