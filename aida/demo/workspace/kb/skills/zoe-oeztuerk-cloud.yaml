# yaml-language-server: $schema=../schemas/skill.json
id: zoe-oeztuerk-cloud
type: skill
people:
  - zoe-oeztuerk
title: Infrastructure
keywords:
  - Kubernetes
  - Terraform
  - PostgreSQL
