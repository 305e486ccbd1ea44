# yaml-language-server: $schema=../schemas/talk.json
id: zoe-oeztuerk-late-ships
type: talk
people:
  - zoe-oeztuerk
title: What late ships taught us about late data
date: 2025-05
venue: Northern Data Days
