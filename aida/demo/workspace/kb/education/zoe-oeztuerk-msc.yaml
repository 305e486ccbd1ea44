# yaml-language-server: $schema=../schemas/education.json
id: zoe-oeztuerk-msc
type: education
people:
  - zoe-oeztuerk
title: MSc
organization: elbtal
start: "2012"
end: "2014"
subject:
  en: Computer Science
  de: Informatik
