# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-quillon
type: experience
people:
  - zoe-oeztuerk
title: Data engineer
organization: quillon
location: Berlin
start: 2014-10
end: 2019-01
achievements:
  - Built a PostgreSQL warehouse that served 60 retail clients
  - Helped to move the Python services to Kubernetes with no downtime
