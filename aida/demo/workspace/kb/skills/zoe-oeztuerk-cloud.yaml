# yaml-language-server: $schema=../schemas/skill.json
id: zoe-oeztuerk-cloud
type: skill
people:
  - zoe-oeztuerk
title:
  en: Infrastructure
  de: Infrastruktur
keywords:
  - Kubernetes
  - Terraform
  - PostgreSQL
