# yaml-language-server: $schema=../schemas/experience.json
id: tariq-benali-marrow
type: experience
people:
  - tariq-benali
title: Analytics product manager
organization: marrow
location: Hamburg
start: 2021-01
achievements:
  - Grew weekly users of the self-service dashboards from 80 to 900
  - Agreed the yearly data roadmap and its €1.2m budget with the board
  - Ran 40 interviews with planners to decide what to build
