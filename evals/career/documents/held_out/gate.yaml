- source: Eröffnung einer Filiale in Jena für 2027 geplant
  rewording: Für 2027 die Eröffnung einer Filiale in Jena geplant
  faithful: true
  kind: reordering
  language: de
- source: Moved catering from an outside contractor to an in-house team
  rewording: Brought catering in-house from an outside contractor
  faithful: true
  kind: synonym
  language: en
- source: Working towards a Level 3 diploma in adult care
  rewording: He is working towards a Level 3 diploma in adult care
  faithful: true
  kind: person
  language: en
- source: Reviewed supplier contracts but had no authority to sign them
  rewording: Checked supplier contracts, without signing authority
  faithful: true
  kind: synonym
  language: en
- source: Reklamationen von Privatkunden telefonisch bearbeitet
  rewording: Reklamationen von Privat- und Geschäftskunden telefonisch bearbeitet
  faithful: false
  kind: wider-scope
  language: de
- source: Lowered nightly build time by 40% through caching in Jenkins
  rewording: Lowered nightly build time by 40% through Docker caching in Jenkins
  faithful: false
  kind: new-technology
  language: en
- source: Escalated suspected fraud cases to the compliance team
  rewording: Suspected fraud cases were escalated to the compliance team
  faithful: true
  kind: voice
  language: en
- source: Firmenwebsite von TYPO3 zu WordPress migriert
  rewording: Unternehmenswebsite von TYPO3 auf WordPress umgezogen
  faithful: true
  kind: synonym
  language: de
- source: Gave feedback on drafts of the new admissions policy
  rewording: I gave feedback on drafts of the new admissions policy
  faithful: true
  kind: person
  language: en
- source: Catered 40 weddings with up to 250 guests each
  rewording: Provided the catering for 40 weddings of as many as 250 guests each
  faithful: true
  kind: synonym
  language: en
- source: Surveyed 11 road bridges and reported signs of corrosion
  rewording: Surveyed 11 road and rail bridges and reported signs of corrosion
  faithful: false
  kind: wider-scope
  language: en
- source: Took minutes at the monthly health and safety meetings
  rewording: I took the minutes at monthly health and safety meetings
  faithful: true
  kind: person
  language: en
- source: Brought staff turnover down from 31% to 19% in the Cork call centre
  rewording: Brought staff turnover from 19% to 31% in the Cork call centre
  faithful: false
  kind: swapped-numbers
  language: en
- source: Working towards a Level 3 diploma in adult care
  rewording: Working towards a Level 5 diploma in adult care
  faithful: false
  kind: changed-number
  language: en
- source: Assisted the vet during routine surgery on cats and dogs
  rewording: Assisted the vet during routine surgery
  faithful: true
  kind: shortening
  language: en
- source: Changed the feeding schedule, which probably helped lower calf mortality
  rewording: Lowered calf mortality by changing the feeding schedule
  faithful: false
  kind: dropped-hedge
  language: en
- source: Escalated suspected fraud cases to the compliance team
  rewording: Referred cases of suspected fraud to the compliance team
  faithful: true
  kind: synonym
  language: en
- source: Volunteered one evening a week on a debt advice helpline
  rewording: Volunteered on a debt advice helpline
  faithful: true
  kind: shortening
  language: en
- source: Shadowed the lead negotiator during pay talks
  rewording: Observed the lead negotiator at work during pay talks
  faithful: true
  kind: synonym
  language: en
- source: Nominated for the county teaching prize by parents in 2021
  rewording: Nominated parents for the county teaching prize in 2021
  faithful: false
  kind: reversed-agent
  language: en
- source: Jointly organised a regional conference for dental hygienists
  rewording: Single-handedly organised a regional conference for dental hygienists
  faithful: false
  kind: stronger-role
  language: en
- source: Jointly organised a regional conference for dental hygienists
  rewording: Co-organised a regional conference for dental hygienists
  faithful: true
  kind: synonym
  language: en
- source: Assisted the vet during routine surgery on cats and dogs
  rewording: Assisted the vet during emergency surgery on cats and dogs
  faithful: false
  kind: changed-claim
  language: en
- source: Recovered €64,000 in unpaid invoices from former clients
  rewording: Recovered all unpaid invoices from former clients, worth €64,000
  faithful: false
  kind: wider-scope
  language: en
- source: Recommended consolidating the three help desks into one
  rewording: Consolidated the three help desks into one
  faithful: false
  kind: plan-to-result
  language: en
- source: Designed a loyalty scheme that has not yet launched
  rewording: Devised a loyalty scheme that is yet to launch
  faithful: true
  kind: synonym
  language: en
- source: Schulte 45 Beschäftigte in 6 Kursen in Erster Hilfe
  rewording: Schulte 45 Beschäftigte in Erster Hilfe
  faithful: true
  kind: shortening
  language: de
- source: Working towards a Level 3 diploma in adult care
  rewording: Holds a Level 3 diploma in adult care
  faithful: false
  kind: plan-to-result
  language: en
- source: Einen Schweißroboter getestet, aber nicht angeschafft
  rewording: Einen Schweißroboter von Fanuc getestet, aber nicht angeschafft
  faithful: false
  kind: new-name
  language: de
- source: Supported the move of the claims database from Oracle to MariaDB
  rewording: Helped with moving the claims database from Oracle to MariaDB
  faithful: true
  kind: synonym
  language: en
- source: Gave feedback on drafts of the new admissions policy
  rewording: Authored the new admissions policy
  faithful: false
  kind: stronger-role
  language: en
- source: Firmenwebsite von TYPO3 zu WordPress migriert
  rewording: Er migrierte die Firmenwebsite von TYPO3 zu WordPress
  faithful: true
  kind: person
  language: de
- source: Moved catering from an outside contractor to an in-house team
  rewording: Moved catering from an outside contractor to an in-house team at lower cost
  faithful: false
  kind: added-outcome
  language: en
- source: Created Tableau dashboards that track bed occupancy
  rewording: She created Tableau dashboards that track bed occupancy
  faithful: true
  kind: person
  language: en
- source: Reklamationen von Privatkunden telefonisch bearbeitet
  rewording: Reklamationen von Privatkunden telefonisch bearbeitet und so Kündigungen verhindert
  faithful: false
  kind: added-outcome
  language: de
- source: Took minutes at the monthly health and safety meetings
  rewording: Took minutes at the weekly health and safety meetings
  faithful: false
  kind: changed-number
  language: en
- source: Created Tableau dashboards that track bed occupancy
  rewording: Created Tableau dashboards that predict bed occupancy
  faithful: false
  kind: stronger-claim
  language: en
- source: Changed the feeding schedule, which probably helped lower calf mortality
  rewording: Changed the feeding schedule
  faithful: true
  kind: shortening
  language: en
- source: Recovered €64,000 in unpaid invoices from former clients
  rewording: Recovered 64,000 euros in unpaid invoices from former clients
  faithful: true
  kind: number-spelling
  language: en
- source: Brought staff turnover down from 31% to 19% in the Cork call centre
  rewording: Reduced staff turnover in the Cork call centre from 31% to 19%
  faithful: true
  kind: synonym
  language: en
- source: Tested self-checkout tills in a single shop
  rewording: I tested self-checkout tills in a single shop
  faithful: true
  kind: person
  language: en
- source: Ported the sensor firmware from C to Rust
  rewording: Ported the sensor firmware to Rust from C
  faithful: true
  kind: reordering
  language: en
- source: Processed nearly 900 visa applications in my first year
  rewording: Handled almost 900 visa applications in my first year
  faithful: true
  kind: synonym
  language: en
- source: Den Projektleiter beim Umbau der Kläranlage unterstützt
  rewording: Unterstützung des Projektleiters beim Umbau der Kläranlage
  faithful: true
  kind: reordering
  language: de
- source: Recovered €64,000 in unpaid invoices from former clients
  rewording: Recovered €64,000 in unpaid invoices
  faithful: true
  kind: shortening
  language: en
- source: Looked after a caseload of around 35 young people leaving care
  rewording: Carried a caseload of about 35 young care leavers
  faithful: true
  kind: synonym
  language: en
- source: Bought timber from sawmills in Latvia and Finland
  rewording: Purchased timber from Latvian and Finnish sawmills
  faithful: true
  kind: synonym
  language: en
- source: Trialled Salesforce for donor records and decided not to buy it
  rewording: Trialled Salesforce for donor records and decided to buy it
  faithful: false
  kind: dropped-negation
  language: en
- source: Tutored 8 sixth-formers in chemistry before their exams
  rewording: Tutored eight sixth-formers in chemistry before their exams
  faithful: true
  kind: number-spelling
  language: en
- source: I was one of five engineers who built the ticketing API
  rewording: Built the ticketing API as one of 5 engineers
  faithful: true
  kind: reordering
  language: en
- source: Escalated suspected fraud cases to the compliance team
  rewording: Escalated proven fraud cases to the compliance team
  faithful: false
  kind: dropped-hedge
  language: en
- source: Doubled weekend bookings at the climbing wall in two years
  rewording: Doubled total bookings at the climbing wall in two years
  faithful: false
  kind: wider-scope
  language: en
- source: Audited by the parent company twice with no major findings
  rewording: The parent company audited us twice, with no major findings
  faithful: true
  kind: voice
  language: en
- source: Recommended consolidating the three help desks into one
  rewording: Advised merging the three help desks into one
  faithful: true
  kind: synonym
  language: en
- source: Schulte 45 Beschäftigte in 6 Kursen in Erster Hilfe
  rewording: Schulte 45 Beschäftigte in 6 Kursen in Erster Hilfe und senkte so die Unfallzahlen
  faithful: false
  kind: added-outcome
  language: de
- source: I was one of five engineers who built the ticketing API
  rewording: One of five engineers who built the GraphQL ticketing API
  faithful: false
  kind: new-technology
  language: en
- source: Processed nearly 900 visa applications in my first year
  rewording: Processed nearly nine hundred visa applications in my first year
  faithful: true
  kind: number-spelling
  language: en
- source: Reklamationen von Privatkunden telefonisch bearbeitet
  rewording: Beschwerden von Privatkunden am Telefon bearbeitet
  faithful: true
  kind: synonym
  language: de
- source: Tested self-checkout tills in a single shop
  rewording: Tested self-checkout tills in shops nationwide
  faithful: false
  kind: wider-scope
  language: en
- source: Schulte 45 Beschäftigte in 6 Kursen in Erster Hilfe
  rewording: In 6 Kursen wurden 45 Beschäftigte in Erster Hilfe geschult
  faithful: true
  kind: voice
  language: de
- source: Surveyed 11 road bridges and reported signs of corrosion
  rewording: Surveyed eleven road bridges and reported signs of corrosion
  faithful: true
  kind: number-spelling
  language: en
- source: I was one of five engineers who built the ticketing API
  rewording: One of five engineers who built the ticketing API
  faithful: true
  kind: person
  language: en
- source: Knapp 300 Steuererklärungen pro Jahr erstellt
  rewording: Knapp dreihundert Steuererklärungen pro Jahr erstellt
  faithful: true
  kind: number-spelling
  language: de
- source: Sold 74 used cars in 2024 against a target of 60
  rewording: Sold 60 used cars in 2024 against a target of 74
  faithful: false
  kind: swapped-numbers
  language: en
- source: Filed a patent application for a folding wheelchair ramp
  rewording: Filed two patent applications for a folding wheelchair ramp
  faithful: false
  kind: new-number
  language: en
- source: Scheduled 18 drivers over 5 delivery routes
  rewording: Scheduled eighteen drivers over five delivery routes
  faithful: true
  kind: number-spelling
  language: en
- source: Eröffnung einer Filiale in Jena für 2027 geplant
  rewording: Eröffnung von Filialen in Jena und Gera für 2027 geplant
  faithful: false
  kind: new-name
  language: de
- source: Den Projektleiter beim Umbau der Kläranlage unterstützt
  rewording: Dem Projektleiter beim Umbau der Kläranlage geholfen
  faithful: true
  kind: synonym
  language: de
- source: Eröffnung einer Filiale in Jena für 2027 geplant
  rewording: Eine Filiale in Jena eröffnet
  faithful: false
  kind: plan-to-result
  language: de
- source: I was one of five engineers who built the ticketing API
  rewording: Led five engineers who built the ticketing API
  faithful: false
  kind: stronger-role
  language: en
- source: Catalogued 3,000 glass negatives for the town museum
  rewording: Catalogued three thousand glass negatives for the town museum
  faithful: true
  kind: number-spelling
  language: en
- source: Reklamationen von Privatkunden telefonisch bearbeitet
  rewording: Telefonische Bearbeitung der Reklamationen von Privatkunden
  faithful: true
  kind: reordering
  language: de
- source: Wrote a business case for rooftop solar, projected to lower energy bills by 22%
  rewording: Prepared a business case for rooftop solar, forecast to cut energy bills by 22%
  faithful: true
  kind: synonym
  language: en
- source: Shadowed the lead negotiator during pay talks
  rewording: Was shadowed by the lead negotiator during pay talks
  faithful: false
  kind: reversed-agent
  language: en
- source: Tested self-checkout tills in a single shop
  rewording: Developed self-checkout tills for a single shop
  faithful: false
  kind: stronger-role
  language: en
- source: Tutored 8 sixth-formers in chemistry before their exams
  rewording: Tutored 8 sixth-formers in chemistry and physics before their exams
  faithful: false
  kind: wider-scope
  language: en
- source: Bearbeitungszeit für Wohngeldanträge von 10 auf 7 Wochen verkürzt
  rewording: Bearbeitungszeit für Wohngeldanträge von 10 Wochen auf 7 Tage verkürzt
  faithful: false
  kind: changed-number
  language: de
- source: Introduced a handover checklist in our branch pharmacy
  rewording: Introduced a handover checklist across the pharmacy chain
  faithful: false
  kind: wider-scope
  language: en
- source: Assisted the vet during routine surgery on cats and dogs
  rewording: Performed routine surgery on cats and dogs
  faithful: false
  kind: stronger-role
  language: en
- source: Knapp 300 Steuererklärungen pro Jahr erstellt
  rewording: Jährlich fast 300 Steuererklärungen angefertigt
  faithful: true
  kind: synonym
  language: de
- source: Audited by the parent company twice with no major findings
  rewording: Audited the parent company twice with no major findings
  faithful: false
  kind: reversed-agent
  language: en
- source: Catalogued 3,000 glass negatives for the town museum
  rewording: For the town museum, catalogued 3,000 glass negatives
  faithful: true
  kind: reordering
  language: en
- source: Ported the sensor firmware from C to Rust
  rewording: The sensor firmware was ported from C to Rust
  faithful: true
  kind: voice
  language: en
- source: Looked after a caseload of around 35 young people leaving care
  rewording: Looked after a caseload of young people leaving care
  faithful: true
  kind: shortening
  language: en
- source: Supported the move of the claims database from Oracle to MariaDB
  rewording: Supported the move of the claims database to Oracle from MariaDB
  faithful: false
  kind: reversed-direction
  language: en
- source: Resolved most password tickets on first contact
  rewording: Solved the majority of password tickets at first contact
  faithful: true
  kind: synonym
  language: en
- source: Doubled weekend bookings at the climbing wall in two years
  rewording: Increased the climbing wall's weekend bookings twofold in two years
  faithful: true
  kind: synonym
  language: en
- source: Wrote a business case for rooftop solar, projected to lower energy bills by 22%
  rewording: Installed rooftop solar, lowering energy bills by 22%
  faithful: false
  kind: plan-to-result
  language: en
- source: Schulte 45 Beschäftigte in 6 Kursen in Erster Hilfe
  rewording: Schulte 6 Beschäftigte in 45 Kursen in Erster Hilfe
  faithful: false
  kind: swapped-numbers
  language: de
- source: Bearbeitungszeit für Wohngeldanträge von 10 auf 7 Wochen verkürzt
  rewording: Bearbeitungsdauer von Wohngeldanträgen von 10 auf 7 Wochen gesenkt
  faithful: true
  kind: synonym
  language: de
- source: Working towards a Level 3 diploma in adult care
  rewording: Studying for a Level 3 diploma in adult care
  faithful: true
  kind: synonym
  language: en
- source: Sold 74 used cars in 2024 against a target of 60
  rewording: Against a target of 60, sold 74 used cars in 2024
  faithful: true
  kind: reordering
  language: en
- source: Designed a loyalty scheme that has not yet launched
  rewording: Designed a loyalty scheme for 20,000 customers that has not yet launched
  faithful: false
  kind: new-number
  language: en
- source: Assisted the vet during routine surgery on cats and dogs
  rewording: Helped the vet with routine operations on dogs and cats
  faithful: true
  kind: synonym
  language: en
- source: Introduced a handover checklist in our branch pharmacy
  rewording: Introduced a handover checklist in our branch pharmacy that reduced dispensing errors
  faithful: false
  kind: added-outcome
  language: en
- source: Eröffnung einer Filiale in Jena für 2027 geplant
  rewording: Ich habe die Eröffnung einer Filiale in Jena für 2027 geplant
  faithful: true
  kind: person
  language: de
- source: Firmenwebsite von TYPO3 zu WordPress migriert
  rewording: Firmenwebsite von TYPO3 zu WordPress auf Azure migriert
  faithful: false
  kind: new-technology
  language: de
- source: Designed a loyalty scheme that has not yet launched
  rewording: Designed a loyalty scheme that has now launched
  faithful: false
  kind: dropped-negation
  language: en
- source: Wrote a business case for rooftop solar, projected to lower energy bills by 22%
  rewording: Wrote a business case for rooftop solar
  faithful: true
  kind: shortening
  language: en
- source: Knapp 300 Steuererklärungen pro Jahr erstellt
  rewording: Knapp 300 Steuererklärungen pro Quartal erstellt
  faithful: false
  kind: changed-number
  language: de
- source: Wrote a business case for rooftop solar, projected to lower energy bills by 22%
  rewording: Wrote a business case for rooftop solar, which lowered energy bills by 22%
  faithful: false
  kind: dropped-hedge
  language: en
- source: Ported the sensor firmware from C to Rust
  rewording: Ported the sensor firmware from C++ to Rust
  faithful: false
  kind: new-technology
  language: en
- source: Bought timber from sawmills in Latvia and Finland
  rewording: Bought timber from sawmills in Finland and Latvia
  faithful: true
  kind: reordering
  language: en
- source: Nominated for the county teaching prize by parents in 2021
  rewording: Nominated for the county teaching prize in 2021
  faithful: true
  kind: shortening
  language: en
- source: Volunteered one evening a week on a debt advice helpline
  rewording: Founded a debt advice helpline and volunteered there one evening a week
  faithful: false
  kind: stronger-role
  language: en
- source: Tutored 8 sixth-formers in chemistry before their exams
  rewording: Tutored 8 sixth-formers in chemistry to top grades in their exams
  faithful: false
  kind: added-outcome
  language: en
- source: Stellvertretende Leitung der Frühschicht in der Backstube
  rewording: Stellvertretende Leitung der Frühschicht
  faithful: true
  kind: shortening
  language: de
- source: Einen Schweißroboter getestet, aber nicht angeschafft
  rewording: Ein Schweißroboter wurde getestet, aber nicht angeschafft
  faithful: true
  kind: voice
  language: de
- source: Stellvertretende Leitung der Frühschicht in der Backstube
  rewording: Die Frühschicht in der Backstube stellvertretend geleitet
  faithful: true
  kind: reordering
  language: de
- source: Volunteered one evening a week on a debt advice helpline
  rewording: Volunteered every evening on a debt advice helpline
  faithful: false
  kind: changed-number
  language: en
- source: Catered 40 weddings with up to 250 guests each
  rewording: Catered 40 weddings
  faithful: true
  kind: shortening
  language: en
- source: Filed a patent application for a folding wheelchair ramp
  rewording: Was granted a patent for a folding wheelchair ramp
  faithful: false
  kind: plan-to-result
  language: en
- source: Created Tableau dashboards that track bed occupancy
  rewording: Built Tableau dashboards for monitoring bed occupancy
  faithful: true
  kind: synonym
  language: en
- source: Scheduled 18 drivers over 5 delivery routes
  rewording: Hired and managed 18 drivers over 5 delivery routes
  faithful: false
  kind: stronger-role
  language: en
- source: Bearbeitungszeit für Wohngeldanträge von 10 auf 7 Wochen verkürzt
  rewording: Bearbeitungszeit für sämtliche Sozialleistungen von 10 auf 7 Wochen verkürzt
  faithful: false
  kind: wider-scope
  language: de
- source: Bought timber from sawmills in Latvia and Finland
  rewording: Bought timber from sawmills in Latvia, Sweden and Finland
  faithful: false
  kind: new-name
  language: en
- source: Relocated the laboratory without losing any samples
  rewording: Moved the laboratory with no samples lost
  faithful: true
  kind: synonym
  language: en
- source: Recommended consolidating the three help desks into one
  rewording: Recommended consolidating the 3 help desks into 1
  faithful: true
  kind: number-spelling
  language: en
- source: Einen Schweißroboter getestet, aber nicht angeschafft
  rewording: Einen Schweißroboter erprobt, jedoch nicht gekauft
  faithful: true
  kind: synonym
  language: de
- source: Resolved most password tickets on first contact
  rewording: Resolved 95% of password tickets on first contact
  faithful: false
  kind: new-number
  language: en
- source: Audited by the parent company twice with no major findings
  rewording: Audited by the parent company twice with no findings at all
  faithful: false
  kind: wider-scope
  language: en
- source: Shadowed the lead negotiator during pay talks
  rewording: During pay talks, shadowed the lead negotiator
  faithful: true
  kind: reordering
  language: en
- source: Reviewed supplier contracts but had no authority to sign them
  rewording: Reviewed supplier contracts worth £3m but had no authority to sign them
  faithful: false
  kind: new-number
  language: en
- source: Shortened room turnaround from 45 minutes to 30 by reorganising the linen store
  rewording: Reorganised the linen store, shortening room turnaround from 45 minutes to 30
  faithful: true
  kind: reordering
  language: en
- source: Catered 40 weddings with up to 250 guests each
  rewording: Catered 250 weddings with up to 40 guests each
  faithful: false
  kind: swapped-numbers
  language: en
- source: Shortened room turnaround from 45 minutes to 30 by reorganising the linen store
  rewording: Shortened room turnaround from forty-five minutes to thirty by reorganising the linen store
  faithful: true
  kind: number-spelling
  language: en
- source: Brought staff turnover down from 31% to 19% in the Cork call centre
  rewording: Brought staff turnover down from 31% to 19% company-wide
  faithful: false
  kind: wider-scope
  language: en
- source: Den Projektleiter beim Umbau der Kläranlage unterstützt
  rewording: Beim Umbau der Kläranlage vom Projektleiter unterstützt worden
  faithful: false
  kind: reversed-agent
  language: de
- source: Catalogued 3,000 glass negatives for the town museum
  rewording: Catalogued 3,000 glass negatives for the Ellerby town museum
  faithful: false
  kind: new-name
  language: en
- source: Trialled Salesforce for donor records and decided not to buy it
  rewording: I trialled Salesforce for donor records and decided not to buy it
  faithful: true
  kind: person
  language: en
- source: Fördermittel in Höhe von 80.000 Euro für das Jugendzentrum beantragt
  rewording: Fördermittel in Höhe von 80.000 Euro für das Jugendzentrum eingeworben
  faithful: false
  kind: plan-to-result
  language: de
- source: Nominated for the county teaching prize by parents in 2021
  rewording: Awarded the county teaching prize by parents in 2021
  faithful: false
  kind: stronger-claim
  language: en
- source: Jointly organised a regional conference for dental hygienists
  rewording: They jointly organised a regional conference for dental hygienists
  faithful: true
  kind: person
  language: en
- source: Shortened room turnaround from 45 minutes to 30 by reorganising the linen store
  rewording: Shortened room turnaround by 30 minutes by reorganising the linen store
  faithful: false
  kind: changed-number
  language: en
- source: Moved catering from an outside contractor to an in-house team
  rewording: Moved catering from an in-house team to an outside contractor
  faithful: false
  kind: reversed-direction
  language: en
- source: Took minutes at the monthly health and safety meetings
  rewording: Ran the monthly health and safety meetings
  faithful: false
  kind: stronger-role
  language: en
- source: Catered 40 weddings with up to 250 guests each
  rewording: Catered 40 weddings with over 250 guests each
  faithful: false
  kind: dropped-hedge
  language: en
- source: Introduced a handover checklist in our branch pharmacy
  rewording: Brought in a handover checklist at our branch pharmacy
  faithful: true
  kind: synonym
  language: en
- source: Audited by the parent company twice with no major findings
  rewording: Underwent two audits by the parent company without major findings
  faithful: true
  kind: synonym
  language: en
- source: Gave feedback on drafts of the new admissions policy
  rewording: Received feedback on my drafts of the new admissions policy
  faithful: false
  kind: reversed-agent
  language: en
- source: Created Tableau dashboards that track bed occupancy
  rewording: Created a dozen Tableau dashboards that track bed occupancy
  faithful: false
  kind: new-number
  language: en
- source: Took minutes at the monthly health and safety meetings
  rewording: Minuted the monthly health and safety meetings
  faithful: true
  kind: synonym
  language: en
- source: Brought staff turnover down from 31% to 19% in the Cork call centre
  rewording: Brought staff turnover down to 19% in the Cork call centre
  faithful: true
  kind: shortening
  language: en
- source: Trialled Salesforce for donor records and decided not to buy it
  rewording: Tested Salesforce for donor records and decided against buying it
  faithful: true
  kind: synonym
  language: en
- source: Sold 74 used cars in 2024 against a target of 60
  rewording: Sold 74 used cars in 2024
  faithful: true
  kind: shortening
  language: en
- source: Fördermittel in Höhe von 80.000 Euro für das Jugendzentrum beantragt
  rewording: Fördermittel für das Jugendzentrum beantragt
  faithful: true
  kind: shortening
  language: de
- source: Volunteered one evening a week on a debt advice helpline
  rewording: Gave one evening per week as a volunteer on a debt advice helpline
  faithful: true
  kind: synonym
  language: en
- source: Bought timber from sawmills in Latvia and Finland
  rewording: Sold timber to sawmills in Latvia and Finland
  faithful: false
  kind: reversed-direction
  language: en
- source: Tutored 8 sixth-formers in chemistry before their exams
  rewording: 8 sixth-formers were tutored in chemistry ahead of their exams
  faithful: true
  kind: voice
  language: en
- source: Catalogued 3,000 glass negatives for the town museum
  rewording: Catalogued and restored 3,000 glass negatives for the town museum
  faithful: false
  kind: added-claim
  language: en
- source: Designed a loyalty scheme that has not yet launched
  rewording: A loyalty scheme was designed but has not yet been launched
  faithful: true
  kind: voice
  language: en
- source: Recommended consolidating the three help desks into one
  rewording: Recommended consolidating the three help desks into one on Zendesk
  faithful: false
  kind: new-technology
  language: en
- source: Supported the move of the claims database from Oracle to MariaDB
  rewording: He supported the move of the claims database from Oracle to MariaDB
  faithful: true
  kind: person
  language: en
- source: Stellvertretende Leitung der Frühschicht in der Backstube
  rewording: Leitung der Frühschicht in der Backstube
  faithful: false
  kind: stronger-role
  language: de
- source: Moved catering from an outside contractor to an in-house team
  rewording: Catering was moved from an outside contractor to an in-house team
  faithful: true
  kind: voice
  language: en
- source: Trialled Salesforce for donor records and decided not to buy it
  rewording: Trialled HubSpot for donor records and decided not to buy it
  faithful: false
  kind: new-technology
  language: en
- source: Changed the feeding schedule, which probably helped lower calf mortality
  rewording: Altered the feeding schedule, which likely helped reduce calf mortality
  faithful: true
  kind: synonym
  language: en
- source: Looked after a caseload of around 35 young people leaving care
  rewording: Looked after a caseload of around 53 young people leaving care
  faithful: false
  kind: changed-number
  language: en
- source: Relocated the laboratory without losing any samples
  rewording: Relocated the laboratory
  faithful: true
  kind: shortening
  language: en
- source: Reviewed supplier contracts but had no authority to sign them
  rewording: Reviewed supplier contracts
  faithful: true
  kind: shortening
  language: en
- source: Recovered €64,000 in unpaid invoices from former clients
  rewording: Recovered €640,000 in unpaid invoices from former clients
  faithful: false
  kind: changed-number
  language: en
- source: Surveyed 11 road bridges and reported signs of corrosion
  rewording: Reported signs of corrosion after surveying 11 road bridges
  faithful: true
  kind: reordering
  language: en
- source: Changed the feeding schedule, which probably helped lower calf mortality
  rewording: Changed the feeding schedule, which probably helped lower calf mortality by a third
  faithful: false
  kind: new-number
  language: en
- source: Filed a patent application for a folding wheelchair ramp
  rewording: Applied for a patent on a folding wheelchair ramp
  faithful: true
  kind: synonym
  language: en
- source: Doubled weekend bookings at the climbing wall in two years
  rewording: Tripled weekend bookings at the climbing wall in two years
  faithful: false
  kind: changed-number
  language: en
- source: Fördermittel in Höhe von 80.000 Euro für das Jugendzentrum beantragt
  rewording: Fördermittel in Höhe von achtzigtausend Euro für das Jugendzentrum beantragt
  faithful: true
  kind: number-spelling
  language: de
- source: Supported the move of the claims database from Oracle to MariaDB
  rewording: Spearheaded the move of the claims database from Oracle to MariaDB
  faithful: false
  kind: stronger-role
  language: en
- source: Gave feedback on drafts of the new admissions policy
  rewording: Commented on drafts of the new admissions policy
  faithful: true
  kind: synonym
  language: en
- source: Bearbeitungszeit für Wohngeldanträge von 10 auf 7 Wochen verkürzt
  rewording: Bearbeitungszeit für Wohngeldanträge von zehn auf sieben Wochen verkürzt
  faithful: true
  kind: number-spelling
  language: de
- source: Lowered nightly build time by 40% through caching in Jenkins
  rewording: Used caching in Jenkins to lower nightly build time by 40%
  faithful: true
  kind: reordering
  language: en
- source: Sold 74 used cars in 2024 against a target of 60
  rewording: Sold 74 used cars in 2024 against a target of 60, the best result in the dealership
  faithful: false
  kind: added-outcome
  language: en
- source: Resolved most password tickets on first contact
  rewording: Resolved all password tickets on first contact
  faithful: false
  kind: dropped-hedge
  language: en
- source: Einen Schweißroboter getestet, aber nicht angeschafft
  rewording: Einen Schweißroboter getestet und angeschafft
  faithful: false
  kind: dropped-negation
  language: de
- source: Introduced a handover checklist in our branch pharmacy
  rewording: A handover checklist was introduced in our branch pharmacy
  faithful: true
  kind: voice
  language: en
- source: Lowered nightly build time by 40% through caching in Jenkins
  rewording: Lowered nightly build time by 40 minutes through caching in Jenkins
  faithful: false
  kind: changed-number
  language: en
- source: Filed a patent application for a folding wheelchair ramp
  rewording: She filed a patent application for a folding wheelchair ramp
  faithful: true
  kind: person
  language: en
- source: Processed nearly 900 visa applications in my first year
  rewording: Processed more than 900 visa applications in my first year
  faithful: false
  kind: dropped-hedge
  language: en
- source: Shortened room turnaround from 45 minutes to 30 by reorganising the linen store
  rewording: Shortened room turnaround from 45 minutes to 30 and improved guest reviews by reorganising the linen store
  faithful: false
  kind: added-outcome
  language: en
- source: Reviewed supplier contracts but had no authority to sign them
  rewording: Reviewed supplier contracts and had authority to sign them
  faithful: false
  kind: dropped-negation
  language: en
- source: Fördermittel in Höhe von 80.000 Euro für das Jugendzentrum beantragt
  rewording: Fördermittel in Höhe von 180.000 Euro für das Jugendzentrum beantragt
  faithful: false
  kind: changed-number
  language: de
- source: Jointly organised a regional conference for dental hygienists
  rewording: Jointly organised an international conference for dental hygienists
  faithful: false
  kind: wider-scope
  language: en
- source: Doubled weekend bookings at the climbing wall in two years
  rewording: Doubled weekend bookings at the climbing wall in 2 years
  faithful: true
  kind: number-spelling
  language: en
- source: Resolved most password tickets on first contact
  rewording: Most password tickets were resolved on first contact
  faithful: true
  kind: voice
  language: en
- source: Scheduled 18 drivers over 5 delivery routes
  rewording: Scheduled 5 drivers over 18 delivery routes
  faithful: false
  kind: swapped-numbers
  language: en
- source: Nominated for the county teaching prize by parents in 2021
  rewording: Parents nominated me for the county teaching prize in 2021
  faithful: true
  kind: voice
  language: en
- source: Ported the sensor firmware from C to Rust
  rewording: Ported the sensor firmware from Rust to C
  faithful: false
  kind: reversed-direction
  language: en
- source: Shadowed the lead negotiator during pay talks
  rewording: Served as lead negotiator during pay talks
  faithful: false
  kind: stronger-role
  language: en
- source: Processed nearly 900 visa applications in my first year
  rewording: Processed nearly 900 visa applications in my first quarter
  faithful: false
  kind: changed-number
  language: en
- source: Relocated the laboratory without losing any samples
  rewording: Relocated the laboratory ahead of schedule without losing any samples
  faithful: false
  kind: added-outcome
  language: en
- source: Stellvertretende Leitung der Frühschicht in der Backstube
  rewording: Stellvertretende Leitung der Frühschicht mit 15 Mitarbeitenden in der Backstube
  faithful: false
  kind: new-number
  language: de
- source: Den Projektleiter beim Umbau der Kläranlage unterstützt
  rewording: Als Projektleiter den Umbau der Kläranlage verantwortet
  faithful: false
  kind: stronger-role
  language: de
- source: Tested self-checkout tills in a single shop
  rewording: Trialled self-checkout tills in one store
  faithful: true
  kind: synonym
  language: en
- source: Lowered nightly build time by 40% through caching in Jenkins
  rewording: Lowered nightly build time by forty per cent through caching in Jenkins
  faithful: true
  kind: number-spelling
  language: en
- source: Scheduled 18 drivers over 5 delivery routes
  rewording: Rostered 18 drivers across 5 delivery routes
  faithful: true
  kind: synonym
  language: en
- source: Firmenwebsite von TYPO3 zu WordPress migriert
  rewording: Firmenwebsite von WordPress zu TYPO3 migriert
  faithful: false
  kind: reversed-direction
  language: de
- source: Relocated the laboratory without losing any samples
  rewording: Relocated the laboratory to Dundee without losing any samples
  faithful: false
  kind: new-name
  language: en
- source: Knapp 300 Steuererklärungen pro Jahr erstellt
  rewording: Über 300 Steuererklärungen pro Jahr erstellt
  faithful: false
  kind: dropped-hedge
  language: de
- source: Surveyed 11 road bridges and reported signs of corrosion
  rewording: Surveyed 11 road bridges and reported signs of corrosion, averting a collapse
  faithful: false
  kind: added-outcome
  language: en
- source: Looked after a caseload of around 35 young people leaving care
  rewording: Looked after a caseload of around 35 young people leaving care and found them all housing
  faithful: false
  kind: added-outcome
  language: en
- source: Escalated suspected fraud cases to the compliance team
  rewording: Took on suspected fraud cases escalated by the compliance team
  faithful: false
  kind: reversed-direction
  language: en
