# yaml-language-server: $schema=../schemas/experience.json
id: tariq-benali-quillon
type: experience
people:
  - tariq-benali
title:
  en: Data analyst
  de: Datenanalyst
organization: quillon
start: 2015-03
end: 2019-08
