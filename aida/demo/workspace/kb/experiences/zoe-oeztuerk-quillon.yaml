# yaml-language-server: $schema=../schemas/experience.json
id: zoe-oeztuerk-quillon
type: experience
people:
  - zoe-oeztuerk
title:
  en: Data engineer
  de: Data Engineer
organization: quillon
location: Berlin
start: 2014-10
end: 2019-01
achievements:
  - en: Built a PostgreSQL warehouse that served 60 retail clients
    de: Baute ein PostgreSQL-Warehouse für 60 Handelskunden
  - en: Helped to move the Python services to Kubernetes with no downtime
    de: Half beim Umzug der Python-Dienste auf Kubernetes ohne Ausfallzeit
