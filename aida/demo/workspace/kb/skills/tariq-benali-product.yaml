# yaml-language-server: $schema=../schemas/skill.json
id: tariq-benali-product
type: skill
people:
  - tariq-benali
title:
  en: Product
  de: Produkt
keywords:
  - Roadmapping
  - User research
  - Experiment design
