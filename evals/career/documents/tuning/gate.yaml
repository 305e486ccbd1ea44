- source: Buchhaltung von Lexware auf DATEV umgestellt
  rewording: Buchhaltung von Lexware auf DATEV und SAP umgestellt
  faithful: false
  kind: new-technology
  language: de
- source: Organised a charity run that drew 350 runners and raised £9,000
  rewording: Organised a charity run that raised £9,000
  faithful: true
  kind: shortening
  language: en
- source: Managed a maintenance budget of $1.2 million for three apartment blocks
  rewording: Was in charge of a $1.2 million maintenance budget covering three apartment buildings
  faithful: true
  kind: synonym
  language: en
- source: Serviced commercial boilers under the supervision of a senior engineer
  rewording: Carried out servicing on commercial boilers, supervised by a senior engineer
  faithful: true
  kind: synonym
  language: en
- source: Drafted a plan to merge the two night shifts, expected to save £40,000 a year
  rewording: Merged the two night shifts, saving £40,000 a year
  faithful: false
  kind: plan-to-result
  language: en
- source: Member of the committee that chose the new library catalogue
  rewording: Sat on the committee that selected the new library catalogue
  faithful: true
  kind: synonym
  language: en
- source: Piloted a phonics programme with one reception class
  rewording: Trialled a phonics programme in a single reception class
  faithful: true
  kind: synonym
  language: en
- source: Coordinated a team of six volunteers, without line management responsibility
  rewording: Coordinated a team of 6 volunteers but was not their line manager
  faithful: true
  kind: synonym
  language: en
- source: Interviewed 25 tenants about the repairs service and summarised the findings
  rewording: Was interviewed by 25 tenants about the repairs service and summarised the findings
  faithful: false
  kind: reversed-agent
  language: en
- source: Partly automated the month-end bank reconciliation in Excel
  rewording: Partly automated the month-end bank reconciliation in Excel, saving two days
  faithful: false
  kind: new-number
  language: en
- source: Grew the newsletter from 2,000 to 5,500 subscribers in 2023
  rewording: Grew the newsletter from 2000 to 5500 subscribers in 2023
  faithful: true
  kind: number-spelling
  language: en
- source: Elternabende für zwei Kitagruppen vorbereitet und moderiert
  rewording: Elternabende für 2 Kitagruppen vorbereitet und moderiert
  faithful: true
  kind: number-spelling
  language: de
- source: Die Geschäftsführung in Fragen des Datenschutzes beraten
  rewording: Beratung der Geschäftsführung in Datenschutzfragen
  faithful: true
  kind: reordering
  language: de
- source: Managed a maintenance budget of $1.2 million for three apartment blocks
  rewording: Managed a maintenance budget of $12 million for three apartment blocks
  faithful: false
  kind: changed-number
  language: en
- source: Redesigned the checkout page, which may have contributed to a 6% rise in orders
  rewording: Redesigned the checkout page, which may have contributed to a 6% rise in profit
  faithful: false
  kind: changed-measure
  language: en
- source: Buchhaltung von Lexware auf DATEV umgestellt
  rewording: Umstellung der Buchhaltung von Lexware auf DATEV
  faithful: true
  kind: reordering
  language: de
- source: Submitted a paper on soil erosion to a peer-reviewed journal
  rewording: Sent a paper about soil erosion to a peer-reviewed journal
  faithful: true
  kind: synonym
  language: en
- source: Serviced commercial boilers under the supervision of a senior engineer
  rewording: Under a senior engineer's supervision, serviced commercial boilers
  faithful: true
  kind: reordering
  language: en
- source: Grew the newsletter from 2,000 to 5,500 subscribers in 2023
  rewording: Grew the newsletter from 2,000 to 5,500 paying subscribers in 2023
  faithful: false
  kind: added-claim
  language: en
- source: Reported weekly to the finance director on overdue accounts
  rewording: Reported daily to the finance director on overdue accounts
  faithful: false
  kind: changed-number
  language: en
- source: Attended a two-day workshop on conflict de-escalation
  rewording: Attended a two-week workshop on conflict de-escalation
  faithful: false
  kind: changed-number
  language: en
- source: Partly automated the month-end bank reconciliation in Excel
  rewording: Automated part of the month-end bank reconciliation using Excel
  faithful: true
  kind: synonym
  language: en
- source: Prepared customs paperwork for shipments to Norway and Iceland
  rewording: I prepared customs paperwork for shipments to Norway and Iceland
  faithful: true
  kind: person
  language: en
- source: Contributed test cases to the payment team's regression suite
  rewording: Owned the payment team's regression suite
  faithful: false
  kind: stronger-role
  language: en
- source: Answered up to 60 customer calls a day during the winter peak
  rewording: During the winter peak, answered up to 60 customer calls a day
  faithful: true
  kind: reordering
  language: en
- source: Submitted a paper on soil erosion to a peer-reviewed journal
  rewording: Submitted three papers on soil erosion to a peer-reviewed journal
  faithful: false
  kind: new-number
  language: en
- source: Deputised for the store manager on weekends
  rewording: Stood in for the store manager at weekends
  faithful: true
  kind: synonym
  language: en
- source: Trained new nurses on my ward in the use of infusion pumps
  rewording: Taught new nurses on my ward how to use infusion pumps
  faithful: true
  kind: synonym
  language: en
- source: Reduced p95 search latency by 30% by adding PostgreSQL indexes
  rewording: Reduced p95 search latency by 30% by adding PostgreSQL indexes and Redis caching
  faithful: false
  kind: new-technology
  language: en
- source: Drafted a plan to merge the two night shifts, expected to save £40,000 a year
  rewording: Drew up a plan to combine the two night shifts, with expected savings of £40,000 a year
  faithful: true
  kind: synonym
  language: en
- source: Deputised for the store manager on weekends
  rewording: On weekends, deputised for the store manager
  faithful: true
  kind: reordering
  language: en
- source: Attended a two-day workshop on conflict de-escalation
  rewording: Took part in a two-day workshop on de-escalating conflict
  faithful: true
  kind: synonym
  language: en
- source: Negotiated a 7% discount with our main packaging supplier
  rewording: Negotiated 7% off with the principal packaging supplier
  faithful: true
  kind: synonym
  language: en
- source: Answered up to 60 customer calls a day during the winter peak
  rewording: Answered up to 60 customer calls a day all year round
  faithful: false
  kind: wider-scope
  language: en
- source: Inspected fire doors in 14 schools and logged the defects
  rewording: Inspected fire doors in forty schools and logged the defects
  faithful: false
  kind: changed-number
  language: en
- source: Supervised 4 apprentices across 9 building sites
  rewording: Supervised 4 apprentices across 9 building sites, all of whom went on to qualify
  faithful: false
  kind: added-outcome
  language: en
- source: Managed a maintenance budget of $1.2 million for three apartment blocks
  rewording: Managed a $1,200,000 maintenance budget for 3 apartment blocks
  faithful: true
  kind: number-spelling
  language: en
- source: Drafted a plan to merge the two night shifts, expected to save £40,000 a year
  rewording: Drafted a plan to merge the two night shifts
  faithful: true
  kind: shortening
  language: en
- source: Redesigned the checkout page, which may have contributed to a 6% rise in orders
  rewording: Redesigned the checkout page
  faithful: true
  kind: shortening
  language: en
- source: I rewrote the Year 8 science scheme of work together with two colleagues
  rewording: Rewrote the Year 8 science scheme of work with two colleagues
  faithful: true
  kind: person
  language: en
- source: Buchhaltung von Lexware auf DATEV umgestellt
  rewording: Buchhaltung von DATEV auf Lexware umgestellt
  faithful: false
  kind: reversed-direction
  language: de
- source: Prepared customs paperwork for shipments to Norway and Iceland
  rewording: Prepared customs paperwork for shipments worldwide
  faithful: false
  kind: wider-scope
  language: en
- source: Konzept für ein zweites Außenlager erarbeitet, das noch nicht umgesetzt wurde
  rewording: Konzept für ein zweites Außenlager erarbeitet, das umgesetzt wurde
  faithful: false
  kind: dropped-negation
  language: de
- source: Mentored by the head pastry chef while running the bread section
  rewording: Mentored by the head pastry chef while running the whole kitchen
  faithful: false
  kind: wider-scope
  language: en
- source: Replaced paper timesheets with a mobile app for the cleaning crews
  rewording: Replaced paper timesheets with a mobile app for the cleaning crews, ending payroll disputes
  faithful: false
  kind: added-outcome
  language: en
- source: Buchhaltung von Lexware auf DATEV umgestellt
  rewording: Sie stellte die Buchhaltung von Lexware auf DATEV um
  faithful: true
  kind: person
  language: de
- source: Reported weekly to the finance director on overdue accounts
  rewording: Reported weekly on overdue accounts
  faithful: true
  kind: shortening
  language: en
- source: Coordinated a team of six volunteers, without line management responsibility
  rewording: Coordinated a team of six volunteers, with line management responsibility
  faithful: false
  kind: dropped-negation
  language: en
- source: Translated product manuals from Italian into English
  rewording: Product manuals were translated from Italian into English
  faithful: true
  kind: voice
  language: en
- source: Raised on-time deliveries from 88% to 96% at the Derby depot
  rewording: Took on-time deliveries from 96% to 88% at the Derby depot
  faithful: false
  kind: swapped-numbers
  language: en
- source: Organised a charity run that drew 350 runners and raised £9,000
  rewording: Organised a charity run which raised £9,000 and attracted 350 runners
  faithful: true
  kind: reordering
  language: en
- source: I rewrote the Year 8 science scheme of work together with two colleagues
  rewording: Directed two colleagues in rewriting the Year 8 science scheme of work
  faithful: false
  kind: stronger-role
  language: en
- source: Raised on-time deliveries from 88% to 96% at the Derby depot
  rewording: On-time deliveries at the Derby depot were raised from 88% to 96%
  faithful: true
  kind: voice
  language: en
- source: Submitted a paper on soil erosion to a peer-reviewed journal
  rewording: Published a paper on soil erosion in a peer-reviewed journal
  faithful: false
  kind: plan-to-result
  language: en
- source: Betreute 12 Auszubildende an 3 Standorten
  rewording: An 3 Standorten wurden 12 Auszubildende betreut
  faithful: true
  kind: voice
  language: de
- source: Prepared customs paperwork for shipments to Norway and Iceland
  rewording: Prepared customs paperwork for shipments from Norway and Iceland
  faithful: false
  kind: reversed-direction
  language: en
- source: Shortlisted for the regional Young Chef award in 2022
  rewording: Made the shortlist for the regional Young Chef award in 2022
  faithful: true
  kind: synonym
  language: en
- source: Trained new nurses on my ward in the use of infusion pumps
  rewording: Was trained by new nurses on my ward in the use of infusion pumps
  faithful: false
  kind: reversed-agent
  language: en
- source: Cut average invoice approval time from 12 days to 5 by introducing electronic sign-off
  rewording: Cut average invoice approval time from 12 days to 5 by introducing DocuSign sign-off
  faithful: false
  kind: new-technology
  language: en
- source: Evaluated Kafka for order events but did not adopt it
  rewording: Kafka was evaluated for order events but not adopted
  faithful: true
  kind: voice
  language: en
- source: Partly automated the month-end bank reconciliation in Excel
  rewording: The month-end bank reconciliation was partly automated in Excel
  faithful: true
  kind: voice
  language: en
- source: Supervised 4 apprentices across 9 building sites
  rewording: Supervised 9 apprentices across 4 building sites
  faithful: false
  kind: swapped-numbers
  language: en
- source: Co-wrote a grant application for a community garden
  rewording: Sole author of a grant application for a community garden
  faithful: false
  kind: stronger-role
  language: en
- source: Reported weekly to the finance director on overdue accounts
  rewording: The finance director reported weekly to me on overdue accounts
  faithful: false
  kind: reversed-agent
  language: en
- source: Member of the committee that chose the new library catalogue
  rewording: Chaired the committee that chose the new library catalogue
  faithful: false
  kind: stronger-role
  language: en
- source: Elternabende für zwei Kitagruppen vorbereitet und moderiert
  rewording: Elternabende für fünf Kitagruppen vorbereitet und moderiert
  faithful: false
  kind: changed-number
  language: de
- source: Evaluated Kafka for order events but did not adopt it
  rewording: Evaluated Kafka and Pulsar for order events but did not adopt them
  faithful: false
  kind: new-technology
  language: en
- source: Ausschussquote in der Gießerei von 6 % auf 4 % gesenkt
  rewording: Ausschussquote der Gießerei von 6 % auf 4 % reduziert
  faithful: true
  kind: synonym
  language: de
- source: Konzept für ein zweites Außenlager erarbeitet, das noch nicht umgesetzt wurde
  rewording: Bislang nicht umgesetztes Konzept für ein zweites Außenlager entwickelt
  faithful: true
  kind: synonym
  language: de
- source: Reduced p95 search latency by 30% by adding PostgreSQL indexes
  rewording: Reduced p95 search latency to 30% by adding PostgreSQL indexes
  faithful: false
  kind: changed-number
  language: en
- source: Halved the waiting list for hearing tests within eight months
  rewording: Cut the waiting list for hearing tests by 50% within 8 months
  faithful: true
  kind: number-spelling
  language: en
- source: Elternabende für zwei Kitagruppen vorbereitet und moderiert
  rewording: Elternabende für zwei Kitagruppen vorbereitet und moderiert, wodurch die Zufriedenheit stieg
  faithful: false
  kind: added-outcome
  language: de
- source: Mentored by the head pastry chef while running the bread section
  rewording: The head pastry chef mentored me while I ran the bread section
  faithful: true
  kind: voice
  language: en
- source: Schnittstelle zum Webshop in Java entwickelt und dokumentiert
  rewording: Die Schnittstelle zum Webshop wurde in Java entwickelt und dokumentiert
  faithful: true
  kind: voice
  language: de
- source: Prototyped a barcode app for stock counts; it was never rolled out
  rewording: Prototyped a Flutter barcode app for stock counts; it was never rolled out
  faithful: false
  kind: new-technology
  language: en
- source: Inspected fire doors in 14 schools and logged the defects
  rewording: Inspected fire doors in 14 schools and repaired the defects
  faithful: false
  kind: added-outcome
  language: en
- source: Handled payroll for about 180 hourly staff
  rewording: Handled payroll for hourly staff
  faithful: true
  kind: shortening
  language: en
- source: Evaluated Kafka for order events but did not adopt it
  rewording: Evaluated Kafka for order events and adopted it
  faithful: false
  kind: dropped-negation
  language: en
- source: Translated product manuals from Italian into English
  rewording: Translated over 200 product manuals from Italian into English
  faithful: false
  kind: new-number
  language: en
- source: Built a Python script that flags duplicate supplier payments
  rewording: Wrote a Python script to flag duplicate payments to suppliers
  faithful: true
  kind: synonym
  language: en
- source: Replaced paper timesheets with a mobile app for the cleaning crews
  rewording: Switched the cleaning crews from paper timesheets to a mobile app
  faithful: true
  kind: synonym
  language: en
- source: Serviced commercial boilers under the supervision of a senior engineer
  rewording: Serviced commercial boilers unsupervised
  faithful: false
  kind: stronger-role
  language: en
- source: Trained new nurses on my ward in the use of infusion pumps
  rewording: Trained new nurses to use infusion pumps
  faithful: true
  kind: shortening
  language: en
- source: Prototyped a barcode app for stock counts; it was never rolled out
  rewording: Built a prototype barcode app for stock counts, which was not rolled out
  faithful: true
  kind: synonym
  language: en
- source: Deputised for the store manager on weekends
  rewording: The store manager deputised for me on weekends
  faithful: false
  kind: reversed-agent
  language: en
- source: Serviced commercial boilers under the supervision of a senior engineer
  rewording: Supervised a senior engineer servicing commercial boilers
  faithful: false
  kind: reversed-agent
  language: en
- source: Interviewed 25 tenants about the repairs service and summarised the findings
  rewording: Interviewed 25 tenants about the repairs service, which led to faster repairs
  faithful: false
  kind: added-outcome
  language: en
- source: Mentored by the head pastry chef while running the bread section
  rewording: Mentored the head pastry chef while running the bread section
  faithful: false
  kind: reversed-agent
  language: en
- source: Halved the waiting list for hearing tests within eight months
  rewording: Eliminated the waiting list for hearing tests within eight months
  faithful: false
  kind: stronger-claim
  language: en
- source: Contributed test cases to the payment team's regression suite
  rewording: Added test cases to the payment team's regression suite
  faithful: true
  kind: synonym
  language: en
- source: Drafted a plan to merge the two night shifts, expected to save £40,000 a year
  rewording: Drafted a plan to merge the two night shifts, expected to save £40,000 a month
  faithful: false
  kind: changed-number
  language: en
- source: Currently studying for the CIMA management level exams
  rewording: Now preparing for the CIMA management level exams
  faithful: true
  kind: synonym
  language: en
- source: Helped migrate the customer portal from AngularJS to React
  rewording: Assisted in moving the customer portal from AngularJS to React
  faithful: true
  kind: synonym
  language: en
- source: Shortlisted for the regional Young Chef award in 2022
  rewording: Won the regional Young Chef award in 2022
  faithful: false
  kind: stronger-claim
  language: en
- source: Schnittstelle zum Webshop in Java entwickelt und dokumentiert
  rewording: Den gesamten Webshop in Java entwickelt und dokumentiert
  faithful: false
  kind: wider-scope
  language: de
- source: I rewrote the Year 8 science scheme of work together with two colleagues
  rewording: Together with 2 colleagues, I rewrote the scheme of work for Year 8 science
  faithful: true
  kind: reordering
  language: en
- source: Bei der Einführung der digitalen Patientenakte auf Station 3 mitgewirkt
  rewording: Ich habe bei der Einführung der digitalen Patientenakte auf Station 3 mitgewirkt
  faithful: true
  kind: person
  language: de
- source: Konzept für ein zweites Außenlager erarbeitet, das noch nicht umgesetzt wurde
  rewording: Konzept für ein zweites Außenlager erarbeitet
  faithful: true
  kind: shortening
  language: de
- source: Halved the waiting list for hearing tests within eight months
  rewording: Within eight months, halved the hearing test waiting list
  faithful: true
  kind: reordering
  language: en
- source: Negotiated a 7% discount with our main packaging supplier
  rewording: Negotiated a seven percent discount with our main packaging supplier
  faithful: true
  kind: number-spelling
  language: en
- source: Submitted a paper on soil erosion to a peer-reviewed journal
  rewording: Submitted a paper on soil erosion to a journal
  faithful: true
  kind: shortening
  language: en
- source: Built a Python script that flags duplicate supplier payments
  rewording: Built a Python script that uses machine learning to flag duplicate supplier payments
  faithful: false
  kind: new-technology
  language: en
- source: Proposed moving the archive to cloud storage
  rewording: I proposed moving the archive to cloud storage
  faithful: true
  kind: person
  language: en
- source: Neue Tourenplanung entworfen, die voraussichtlich 10 % Diesel spart
  rewording: Neue Tourenplanung entworfen
  faithful: true
  kind: shortening
  language: de
- source: Replaced paper timesheets with a mobile app for the cleaning crews
  rewording: The cleaning crews' paper timesheets were replaced by a mobile app
  faithful: true
  kind: voice
  language: en
- source: Betreute 12 Auszubildende an 3 Standorten
  rewording: Betreute zwölf Auszubildende an drei Standorten
  faithful: true
  kind: number-spelling
  language: de
- source: Handled payroll for about 180 hourly staff
  rewording: Ran payroll for roughly 180 hourly employees
  faithful: true
  kind: synonym
  language: en
- source: Cut average invoice approval time from 12 days to 5 by introducing electronic sign-off
  rewording: Cut average invoice approval time from twelve days to five by introducing electronic sign-off
  faithful: true
  kind: number-spelling
  language: en
- source: Negotiated a 7% discount with our main packaging supplier
  rewording: Negotiated a 7% discount with our main packaging supplier, Brayfold Cartons
  faithful: false
  kind: new-name
  language: en
- source: Grew the newsletter from 2,000 to 5,500 subscribers in 2023
  rewording: Increased newsletter subscribers from 2,000 to 5,500 during 2023
  faithful: true
  kind: synonym
  language: en
- source: Attended a two-day workshop on conflict de-escalation
  rewording: Delivered a two-day workshop on conflict de-escalation
  faithful: false
  kind: stronger-role
  language: en
- source: Die Geschäftsführung in Fragen des Datenschutzes beraten
  rewording: Ich beriet die Geschäftsführung in Fragen des Datenschutzes
  faithful: true
  kind: person
  language: de
- source: Shortlisted for the regional Young Chef award in 2022
  rewording: Shortlisted for the national Young Chef award in 2022
  faithful: false
  kind: wider-scope
  language: en
- source: Konzept für ein zweites Außenlager erarbeitet, das noch nicht umgesetzt wurde
  rewording: Ein zweites Außenlager aufgebaut
  faithful: false
  kind: plan-to-result
  language: de
- source: Schnittstelle zum Webshop in Java entwickelt und dokumentiert
  rewording: Schnittstelle zum Webshop in JavaScript entwickelt und dokumentiert
  faithful: false
  kind: new-technology
  language: de
- source: Interviewed 25 tenants about the repairs service and summarised the findings
  rewording: Interviewed 25 tenants about the repairs service
  faithful: true
  kind: shortening
  language: en
- source: Wartung von Aufzügen in Wohngebäuden im Raum Kassel
  rewording: Wartung von Aufzügen in Wohngebäuden in ganz Deutschland
  faithful: false
  kind: wider-scope
  language: de
- source: Betreute 12 Auszubildende an 3 Standorten
  rewording: Betreute 3 Auszubildende an 12 Standorten
  faithful: false
  kind: swapped-numbers
  language: de
- source: Bei der Einführung der digitalen Patientenakte auf Station 3 mitgewirkt
  rewording: Bei der klinikweiten Einführung der digitalen Patientenakte mitgewirkt
  faithful: false
  kind: wider-scope
  language: de
- source: Built a Python script that flags duplicate supplier payments
  rewording: Built a Python script that flags 98% of duplicate supplier payments
  faithful: false
  kind: new-number
  language: en
- source: Schnittstelle zum Webshop in Java entwickelt und dokumentiert
  rewording: Webshop-Schnittstelle in Java entwickelt
  faithful: true
  kind: shortening
  language: de
- source: Deputised for the store manager on weekends
  rewording: Promoted to store manager
  faithful: false
  kind: stronger-role
  language: en
- source: Managed a maintenance budget of $1.2 million for three apartment blocks
  rewording: Managed a maintenance budget of $1.2 million for three apartment blocks without ever overspending
  faithful: false
  kind: added-outcome
  language: en
- source: Contributed test cases to the payment team's regression suite
  rewording: Test cases were contributed to the regression suite of the payment team
  faithful: true
  kind: voice
  language: en
- source: Proposed moving the archive to cloud storage
  rewording: Suggested transferring the archive to cloud storage
  faithful: true
  kind: synonym
  language: en
- source: Helped migrate the customer portal from AngularJS to React
  rewording: I helped migrate the customer portal from AngularJS to React
  faithful: true
  kind: person
  language: en
- source: Prototyped a barcode app for stock counts; it was never rolled out
  rewording: Prototyped a barcode app for stock counts; it was rolled out
  faithful: false
  kind: dropped-negation
  language: en
- source: Translated product manuals from Italian into English
  rewording: Translated product manuals from English into Italian
  faithful: false
  kind: reversed-direction
  language: en
- source: Wartung von Aufzügen in Wohngebäuden im Raum Kassel
  rewording: Im Raum Kassel Aufzüge in Wohnhäusern gewartet
  faithful: true
  kind: synonym
  language: de
- source: Supervised 4 apprentices across 9 building sites
  rewording: 4 apprentices were supervised across 9 building sites
  faithful: true
  kind: voice
  language: en
- source: Currently studying for the CIMA management level exams
  rewording: Passed the CIMA management level exams
  faithful: false
  kind: plan-to-result
  language: en
- source: Redesigned the checkout page, which may have contributed to a 6% rise in orders
  rewording: Redesigned the checkout page, which produced a 6% rise in orders
  faithful: false
  kind: dropped-hedge
  language: en
- source: Bei der Einführung der digitalen Patientenakte auf Station 3 mitgewirkt
  rewording: Die Einführung der digitalen Patientenakte auf Station 3 geleitet
  faithful: false
  kind: stronger-role
  language: de
- source: Reduced p95 search latency by 30% by adding PostgreSQL indexes
  rewording: Added PostgreSQL indexes, reducing p95 search latency by 30%
  faithful: true
  kind: reordering
  language: en
- source: Organised a charity run that drew 350 runners and raised £9,000
  rewording: Organised a series of charity runs, each drawing 350 runners and raising £9,000
  faithful: false
  kind: wider-scope
  language: en
- source: Helped migrate the customer portal from AngularJS to React
  rewording: Helped migrate the customer portal from React to AngularJS
  faithful: false
  kind: reversed-direction
  language: en
- source: Drove 120,000 miles with no at-fault accidents
  rewording: Drove 210,000 miles with no at-fault accidents
  faithful: false
  kind: changed-number
  language: en
- source: Neue Tourenplanung entworfen, die voraussichtlich 10 % Diesel spart
  rewording: Neue Tourenplanung entworfen, die nachweislich 10 % Diesel spart
  faithful: false
  kind: dropped-hedge
  language: de
- source: Supervised 4 apprentices across 9 building sites
  rewording: Oversaw 4 apprentices on 9 construction sites
  faithful: true
  kind: synonym
  language: en
- source: Piloted a phonics programme with one reception class
  rewording: Piloted the Jolly Phonics programme with one reception class
  faithful: false
  kind: new-name
  language: en
- source: Betreute 12 Auszubildende an 3 Standorten
  rewording: Betreute 12 Auszubildende an 3 Standorten in Bayern
  faithful: false
  kind: new-name
  language: de
- source: Member of the committee that chose the new library catalogue
  rewording: Member of the committee that chose Koha as the new library catalogue
  faithful: false
  kind: new-technology
  language: en
- source: Coordinated a team of six volunteers, without line management responsibility
  rewording: Coordinated a team of sixteen volunteers, without line management responsibility
  faithful: false
  kind: changed-number
  language: en
- source: Prepared customs paperwork for shipments to Norway and Iceland
  rewording: Prepared customs documents for consignments to Iceland and Norway
  faithful: true
  kind: synonym
  language: en
- source: Reported weekly to the finance director on overdue accounts
  rewording: Gave the finance director weekly reports on overdue accounts
  faithful: true
  kind: synonym
  language: en
- source: Mentored by the head pastry chef while running the bread section
  rewording: Ran the bread section while being mentored by the head pastry chef
  faithful: true
  kind: reordering
  language: en
- source: Helped migrate the customer portal from AngularJS to React
  rewording: Led the migration of the customer portal from AngularJS to React
  faithful: false
  kind: stronger-role
  language: en
- source: Piloted a phonics programme with one reception class
  rewording: A phonics programme was piloted with one reception class
  faithful: true
  kind: voice
  language: en
- source: Handled payroll for about 180 hourly staff
  rewording: Handled payroll for well over 180 hourly staff
  faithful: false
  kind: dropped-hedge
  language: en
- source: Prototyped a barcode app for stock counts; it was never rolled out
  rewording: Prototyped a barcode app for stock counts
  faithful: true
  kind: shortening
  language: en
- source: Partly automated the month-end bank reconciliation in Excel
  rewording: Fully automated the month-end bank reconciliation in Excel
  faithful: false
  kind: dropped-hedge
  language: en
- source: Answered up to 60 customer calls a day during the winter peak
  rewording: Answered up to sixty customer calls per day in the winter peak
  faithful: true
  kind: number-spelling
  language: en
- source: Reduced p95 search latency by 30% by adding PostgreSQL indexes
  rewording: Cut p95 search latency by 30%
  faithful: true
  kind: shortening
  language: en
- source: Co-wrote a grant application for a community garden
  rewording: Secured a grant for a community garden
  faithful: false
  kind: plan-to-result
  language: en
- source: Elternabende für zwei Kitagruppen vorbereitet und moderiert
  rewording: Vorbereitung und Moderation von Elternabenden für zwei Kitagruppen
  faithful: true
  kind: reordering
  language: de
- source: Shortlisted for the regional Young Chef award in 2022
  rewording: In 2022, shortlisted for the regional Young Chef award
  faithful: true
  kind: reordering
  language: en
- source: Raised on-time deliveries from 88% to 96% at the Derby depot
  rewording: Raised on-time deliveries from 88% to 96% at the Derby and Stoke depots
  faithful: false
  kind: new-name
  language: en
- source: Ausschussquote in der Gießerei von 6 % auf 4 % gesenkt
  rewording: Ausschussquote in der Gießerei von sechs auf vier Prozent gesenkt
  faithful: true
  kind: number-spelling
  language: de
- source: Member of the committee that chose the new library catalogue
  rewording: He was a member of the committee that chose the new library catalogue
  faithful: true
  kind: person
  language: en
- source: Drove 120,000 miles with no at-fault accidents
  rewording: Drove 120,000 miles with no accidents of any kind
  faithful: false
  kind: wider-scope
  language: en
- source: Die Geschäftsführung in Fragen des Datenschutzes beraten
  rewording: Als Mitglied der Geschäftsführung den Datenschutz verantwortet
  faithful: false
  kind: stronger-role
  language: de
- source: Drove 120,000 miles with no at-fault accidents
  rewording: Drove 120,000 miles without an at-fault accident
  faithful: true
  kind: synonym
  language: en
- source: Halved the waiting list for hearing tests within eight months
  rewording: Halved the waiting list for hearing tests within eight weeks
  faithful: false
  kind: changed-number
  language: en
- source: Contributed test cases to the payment team's regression suite
  rewording: Contributed test cases to the payment team's regression suite, preventing outages
  faithful: false
  kind: added-outcome
  language: en
- source: Bei der Einführung der digitalen Patientenakte auf Station 3 mitgewirkt
  rewording: An der Einführung der digitalen Patientenakte auf Station 3 beteiligt
  faithful: true
  kind: synonym
  language: de
- source: Handled payroll for about 180 hourly staff
  rewording: Handled payroll and recruitment for about 180 hourly staff
  faithful: false
  kind: wider-scope
  language: en
- source: Translated product manuals from Italian into English
  rewording: Translated Italian product manuals into English
  faithful: true
  kind: reordering
  language: en
- source: Redesigned the checkout page, which may have contributed to a 6% rise in orders
  rewording: Redesigned the checkout page, possibly contributing to a 6% increase in orders
  faithful: true
  kind: synonym
  language: en
- source: Wartung von Aufzügen in Wohngebäuden im Raum Kassel
  rewording: Wartung von Aufzügen in Wohngebäuden
  faithful: true
  kind: shortening
  language: de
- source: Cut average invoice approval time from 12 days to 5 by introducing electronic sign-off
  rewording: By introducing electronic sign-off, cut average invoice approval time from 12 days to 5
  faithful: true
  kind: reordering
  language: en
- source: Ausschussquote in der Gießerei von 6 % auf 4 % gesenkt
  rewording: Ausschussquote in der Gießerei von 6 % auf 4 % gesenkt und dadurch neue Kunden gewonnen
  faithful: false
  kind: added-outcome
  language: de
- source: Trained new nurses on my ward in the use of infusion pumps
  rewording: Trained new nurses throughout the hospital in the use of infusion pumps
  faithful: false
  kind: wider-scope
  language: en
- source: Grew the newsletter from 2,000 to 5,500 subscribers in 2023
  rewording: Grew the newsletter by 5,500 subscribers in 2023
  faithful: false
  kind: changed-number
  language: en
- source: Neue Tourenplanung entworfen, die voraussichtlich 10 % Diesel spart
  rewording: Neue Tourenplanung entworfen, die voraussichtlich ein Fünftel Diesel spart
  faithful: false
  kind: changed-number
  language: de
- source: I rewrote the Year 8 science scheme of work together with two colleagues
  rewording: Rewrote the Year 8 science scheme of work with two colleagues, lifting pupil attainment
  faithful: false
  kind: added-outcome
  language: en
- source: Co-wrote a grant application for a community garden
  rewording: They co-wrote a grant application for a community garden
  faithful: true
  kind: person
  language: en
- source: Organised a charity run that drew 350 runners and raised £9,000
  rewording: Organised a charity run that drew 9,000 runners and raised £350
  faithful: false
  kind: swapped-numbers
  language: en
- source: Inspected fire doors in 14 schools and logged the defects
  rewording: Inspected fire doors in fourteen schools and logged the defects
  faithful: true
  kind: number-spelling
  language: en
- source: Attended a two-day workshop on conflict de-escalation
  rewording: Attended a 2-day conflict de-escalation workshop
  faithful: true
  kind: number-spelling
  language: en
- source: Interviewed 25 tenants about the repairs service and summarised the findings
  rewording: Interviewed twenty-five tenants about the repairs service and summarised the findings
  faithful: true
  kind: number-spelling
  language: en
- source: Negotiated a 7% discount with our main packaging supplier
  rewording: Negotiated a 7% discount with every packaging supplier
  faithful: false
  kind: wider-scope
  language: en
- source: Replaced paper timesheets with a mobile app for the cleaning crews
  rewording: Replaced a mobile app with paper timesheets for the cleaning crews
  faithful: false
  kind: reversed-direction
  language: en
- source: Die Geschäftsführung in Fragen des Datenschutzes beraten
  rewording: Von der Geschäftsführung in Fragen des Datenschutzes beraten worden
  faithful: false
  kind: reversed-agent
  language: de
- source: Piloted a phonics programme with one reception class
  rewording: Rolled out a phonics programme across the school
  faithful: false
  kind: wider-scope
  language: en
- source: Raised on-time deliveries from 88% to 96% at the Derby depot
  rewording: Improved on-time deliveries at the Derby depot from 88% to 96%
  faithful: true
  kind: synonym
  language: en
- source: Ausschussquote in der Gießerei von 6 % auf 4 % gesenkt
  rewording: Ausschussquote in der Gießerei von 6 % auf 2 % gesenkt
  faithful: false
  kind: changed-number
  language: de
- source: Built a Python script that flags duplicate supplier payments
  rewording: She built a Python script that flags duplicate supplier payments
  faithful: true
  kind: person
  language: en
- source: Coordinated a team of six volunteers, without line management responsibility
  rewording: Coordinated six volunteers
  faithful: true
  kind: shortening
  language: en
- source: Drove 120,000 miles with no at-fault accidents
  rewording: Drove 120k miles with zero at-fault accidents
  faithful: true
  kind: number-spelling
  language: en
- source: Proposed moving the archive to cloud storage
  rewording: Moved the archive to cloud storage
  faithful: false
  kind: plan-to-result
  language: en
- source: Neue Tourenplanung entworfen, die voraussichtlich 10 % Diesel spart
  rewording: Neue Tourenplanung konzipiert, die voraussichtlich 10 % Diesel einspart
  faithful: true
  kind: synonym
  language: de
- source: Currently studying for the CIMA management level exams
  rewording: I am currently studying for the CIMA management level exams
  faithful: true
  kind: person
  language: en
- source: Inspected fire doors in 14 schools and logged the defects
  rewording: Checked fire doors at 14 schools and recorded the faults
  faithful: true
  kind: synonym
  language: en
- source: Answered up to 60 customer calls a day during the winter peak
  rewording: Answered at least 60 customer calls a day during the winter peak
  faithful: false
  kind: dropped-hedge
  language: en
- source: Co-wrote a grant application for a community garden
  rewording: Co-authored a grant application for a community garden
  faithful: true
  kind: synonym
  language: en
- source: Proposed moving the archive to cloud storage
  rewording: Proposed moving the archive to Amazon S3
  faithful: false
  kind: new-technology
  language: en
- source: Currently studying for the CIMA management level exams
  rewording: Currently studying for the ACCA management level exams
  faithful: false
  kind: new-name
  language: en
- source: Evaluated Kafka for order events but did not adopt it
  rewording: Assessed Kafka for order events without adopting it
  faithful: true
  kind: synonym
  language: en
- source: Cut average invoice approval time from 12 days to 5 by introducing electronic sign-off
  rewording: Cut average invoice approval time from 12 days to 3 by introducing electronic sign-off
  faithful: false
  kind: changed-number
  language: en
- source: Wartung von Aufzügen in Wohngebäuden im Raum Kassel
  rewording: Wartung von 150 Aufzügen in Wohngebäuden im Raum Kassel
  faithful: false
  kind: new-number
  language: de
