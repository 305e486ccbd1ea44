# yaml-language-server: $schema=../schemas/education.json
id: tariq-benali-ba
type: education
people:
  - tariq-benali
title: BA
organization: elbtal
end: "2014"
subject:
  en: Economics
  de: Volkswirtschaftslehre
