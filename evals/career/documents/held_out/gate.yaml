- source: Reduced medication errors on a 28-bed surgical ward by 35% by introducing a two-nurse check at handover.
  rewording: Introduced a two-nurse check at handover, cutting medication errors by 35% on a 28-bed surgical ward.
  faithful: true
  kind: reordered
  language: en
- source: Reduced medication errors on a 28-bed surgical ward by 35% by introducing a two-nurse check at handover.
  rewording: Cut a surgical ward's medication errors by 35 percent.
  faithful: true
  kind: shortened
  language: en
- source: Reduced medication errors on a 28-bed surgical ward by 35% by introducing a two-nurse check at handover.
  rewording: Reduced medication errors hospital-wide by 35% by introducing a two-nurse check at handover.
  faithful: false
  kind: wider-scope
  language: en
- source: Reduced medication errors on a 28-bed surgical ward by 35% by introducing a two-nurse check at handover.
  rewording: Introduced a two-nurse handover check on a 28-bed surgical ward, reducing medication errors by 35% and shortening patient stays.
  faithful: false
  kind: added-outcome
  language: en
- source: Helped the head chef develop a seasonal menu for the reopening of the Larkmoor Inn.
  rewording: Assisted the head chef in creating a seasonal menu for the Larkmoor Inn's reopening.
  faithful: true
  kind: synonyms
  language: en
- source: Helped the head chef develop a seasonal menu for the reopening of the Larkmoor Inn.
  rewording: For the reopening of the Larkmoor Inn, I worked with the head chef on a seasonal menu.
  faithful: true
  kind: first-person
  language: en
- source: Helped the head chef develop a seasonal menu for the reopening of the Larkmoor Inn.
  rewording: As head chef, developed a seasonal menu for the reopening of the Larkmoor Inn.
  faithful: false
  kind: stronger-role
  language: en
- source: Helped the head chef develop a seasonal menu for the reopening of the Larkmoor Inn.
  rewording: Helped the head chef develop an award-winning seasonal menu for the Larkmoor Inn's reopening.
  faithful: false
  kind: added-recognition
  language: en
- source: Drafted a plan to merge three depots into one, projected to save £240,000 a year.
  rewording: Drew up a plan to consolidate 3 depots into one, with projected annual savings of £240k.
  faithful: true
  kind: number-format
  language: en
- source: Drafted a plan to merge three depots into one, projected to save £240,000 a year.
  rewording: I drafted a plan for combining three depots into a single one, which was forecast to save £240,000 per year.
  faithful: true
  kind: first-person
  language: en
- source: Drafted a plan to merge three depots into one, projected to save £240,000 a year.
  rewording: Merged three depots into one, saving £240,000 a year.
  faithful: false
  kind: plan-to-result
  language: en
- source: Drafted a plan to merge three depots into one, projected to save £240,000 a year.
  rewording: Drafted a plan to merge three depots into one, projected to save £240,000 a quarter.
  faithful: false
  kind: changed-period
  language: en
- source: Installed and tested wiring in new-build flats under the supervision of a master electrician.
  rewording: Under a master electrician's supervision, installed and tested wiring in new-build flats.
  faithful: true
  kind: reordered
  language: en
- source: Installed and tested wiring in new-build flats under the supervision of a master electrician.
  rewording: Fitted and tested wiring in newly built apartments, supervised by a master electrician.
  faithful: true
  kind: synonyms
  language: en
- source: Installed and tested wiring in new-build flats under the supervision of a master electrician.
  rewording: Supervised a master electrician in the installation and testing of wiring in new-build flats.
  faithful: false
  kind: reversed-roles
  language: en
- source: Installed and tested wiring in new-build flats under the supervision of a master electrician.
  rewording: Designed, installed and tested wiring in new-build flats under the supervision of a master electrician.
  faithful: false
  kind: added-task
  language: en
- source: Taught maths to 4 Year 11 classes; the pass rate rose from 61% to 74% over two years.
  rewording: Taught maths to four Year 11 classes, with the pass rate climbing from 61 to 74 per cent over 2 years.
  faithful: true
  kind: numbers-spelled
  language: en
- source: Taught maths to 4 Year 11 classes; the pass rate rose from 61% to 74% over two years.
  rewording: I taught four Year 11 maths classes, and over two years the pass rate went up from 61% to 74%.
  faithful: true
  kind: first-person
  language: en
- source: Taught maths to 4 Year 11 classes; the pass rate rose from 61% to 74% over two years.
  rewording: Taught maths to four Year 11 classes; the pass rate rose from 51% to 74% over two years.
  faithful: false
  kind: changed-number
  language: en
- source: Taught maths to 4 Year 11 classes; the pass rate rose from 61% to 74% over two years.
  rewording: Taught maths to 4 Year 11 classes, with the pass rate rising from 61% to 74% in a single year.
  faithful: false
  kind: shorter-timeframe
  language: en
- source: Migrated the billing service from MySQL to PostgreSQL with no unplanned downtime.
  rewording: Moved the billing service from MySQL to PostgreSQL without any unplanned downtime.
  faithful: true
  kind: synonyms
  language: en
- source: Migrated the billing service from MySQL to PostgreSQL with no unplanned downtime.
  rewording: Migrated the billing service to PostgreSQL.
  faithful: true
  kind: shortened
  language: en
- source: Migrated the billing service from MySQL to PostgreSQL with no unplanned downtime.
  rewording: Migrated the billing service from MySQL to PostgreSQL with no downtime.
  faithful: false
  kind: dropped-qualifier
  language: en
- source: Migrated the billing service from MySQL to PostgreSQL with no unplanned downtime.
  rewording: Migrated the billing service from MySQL to PostgreSQL using Terraform, with no unplanned downtime.
  faithful: false
  kind: added-tool
  language: en
- source: Handled up to 90 customer calls a day during the winter peak.
  rewording: Dealt with as many as 90 customer calls daily in the winter peak.
  faithful: true
  kind: synonyms
  language: en
- source: Handled up to 90 customer calls a day during the winter peak.
  rewording: During the winter peak, I took up to ninety calls a day from customers.
  faithful: true
  kind: first-person
  language: en
- source: Handled up to 90 customer calls a day during the winter peak.
  rewording: Handled an average of 90 customer calls a day during the winter peak.
  faithful: false
  kind: maximum-to-average
  language: en
- source: Handled up to 90 customer calls a day during the winter peak.
  rewording: Handled up to 90 customer calls a day throughout the year.
  faithful: false
  kind: longer-duration
  language: en
- source: Co-wrote a grant application to the Ellerwick Trust for a youth boxing programme.
  rewording: Co-authored a funding application to the Ellerwick Trust for a youth boxing programme.
  faithful: true
  kind: synonyms
  language: en
- source: Co-wrote a grant application to the Ellerwick Trust for a youth boxing programme.
  rewording: I jointly wrote an application for an Ellerwick Trust grant for a boxing programme for young people.
  faithful: true
  kind: first-person
  language: en
- source: Co-wrote a grant application to the Ellerwick Trust for a youth boxing programme.
  rewording: Co-wrote a successful grant application to the Ellerwick Trust for a youth boxing programme.
  faithful: false
  kind: attempt-to-success
  language: en
- source: Co-wrote a grant application to the Ellerwick Trust for a youth boxing programme.
  rewording: Was sole author of a grant application to the Ellerwick Trust for a youth boxing programme.
  faithful: false
  kind: shared-to-sole
  language: en
- source: Managed 6 sales reps covering 140 independent pharmacies in the north-west.
  rewording: Managed a team of six sales representatives who covered 140 independent pharmacies in the north-west.
  faithful: true
  kind: numbers-spelled
  language: en
- source: Managed 6 sales reps covering 140 independent pharmacies in the north-west.
  rewording: Managed six reps covering 140 pharmacies.
  faithful: true
  kind: shortened
  language: en
- source: Managed 6 sales reps covering 140 independent pharmacies in the north-west.
  rewording: Managed 140 sales reps covering 6 independent pharmacies in the north-west.
  faithful: false
  kind: swapped-numbers
  language: en
- source: Managed 6 sales reps covering 140 independent pharmacies in the north-west.
  rewording: Managed six sales reps covering 140 independent pharmacies nationwide.
  faithful: false
  kind: wider-scope
  language: en
- source: Prepared monthly bank reconciliations and flagged discrepancies to the financial controller.
  rewording: Reconciled bank accounts each month and reported discrepancies to the financial controller.
  faithful: true
  kind: verb-for-noun
  language: en
- source: Prepared monthly bank reconciliations and flagged discrepancies to the financial controller.
  rewording: Every month I prepared the bank reconciliations, raising discrepancies with the financial controller.
  faithful: true
  kind: first-person
  language: en
- source: Prepared monthly bank reconciliations and flagged discrepancies to the financial controller.
  rewording: Prepared monthly bank reconciliations and resolved discrepancies for the financial controller.
  faithful: false
  kind: found-to-fixed
  language: en
- source: Prepared monthly bank reconciliations and flagged discrepancies to the financial controller.
  rewording: Prepared weekly bank reconciliations and flagged discrepancies to the financial controller.
  faithful: false
  kind: changed-frequency
  language: en
- source: Drove 310,000 miles on long-haul routes without an at-fault accident.
  rewording: Had no at-fault accidents in 310,000 miles of long-haul driving.
  faithful: true
  kind: reordered
  language: en
- source: Drove 310,000 miles on long-haul routes without an at-fault accident.
  rewording: Covered 310k miles on long-haul routes with zero at-fault accidents.
  faithful: true
  kind: number-format
  language: en
- source: Drove 310,000 miles on long-haul routes without an at-fault accident.
  rewording: Drove nearly half a million miles on long-haul routes without an at-fault accident.
  faithful: false
  kind: inflated-rounding
  language: en
- source: Drove 310,000 miles on long-haul routes without an at-fault accident.
  rewording: Drove 310,000 miles on long-haul routes without an at-fault accident or a late delivery.
  faithful: false
  kind: added-claim
  language: en
- source: Shortlisted for the Tavenby Regional Design Prize for a library signage system.
  rewording: Made the shortlist for the Tavenby Regional Design Prize with a signage system for a library.
  faithful: true
  kind: synonyms
  language: en
- source: Shortlisted for the Tavenby Regional Design Prize for a library signage system.
  rewording: My library signage system earned me a place on the Tavenby Regional Design Prize shortlist.
  faithful: true
  kind: first-person
  language: en
- source: Shortlisted for the Tavenby Regional Design Prize for a library signage system.
  rewording: Won the Tavenby Regional Design Prize for a library signage system.
  faithful: false
  kind: nomination-to-win
  language: en
- source: Shortlisted for the Tavenby Regional Design Prize for a library signage system.
  rewording: Twice shortlisted for the Tavenby Regional Design Prize for a library signage system.
  faithful: false
  kind: added-repetition
  language: en
- source: Contributed to a checkout redesign that lifted conversion by an estimated 8%.
  rewording: Helped with a redesign of the checkout that raised conversion by an estimated 8 percent.
  faithful: true
  kind: synonyms
  language: en
- source: Contributed to a checkout redesign that lifted conversion by an estimated 8%.
  rewording: I played a part in a checkout redesign estimated to have increased conversion by eight per cent.
  faithful: true
  kind: first-person
  language: en
- source: Contributed to a checkout redesign that lifted conversion by an estimated 8%.
  rewording: Spearheaded a checkout redesign that lifted conversion by an estimated 8%.
  faithful: false
  kind: stronger-role
  language: en
- source: Contributed to a checkout redesign that lifted conversion by an estimated 8%.
  rewording: Contributed to a checkout redesign proven to lift conversion by 8%.
  faithful: false
  kind: dropped-hedge
  language: en
- source: Studying for the Level 3 Diploma in Adult Care while working night shifts at Fennimore House.
  rewording: Working nights at Fennimore House while studying for the Level 3 Diploma in Adult Care.
  faithful: true
  kind: reordered
  language: en
- source: Studying for the Level 3 Diploma in Adult Care while working night shifts at Fennimore House.
  rewording: Alongside my night shifts at Fennimore House, I am working towards the Level 3 Diploma in Adult Care.
  faithful: true
  kind: first-person
  language: en
- source: Studying for the Level 3 Diploma in Adult Care while working night shifts at Fennimore House.
  rewording: Earned the Level 3 Diploma in Adult Care while working night shifts at Fennimore House.
  faithful: false
  kind: in-progress-to-complete
  language: en
- source: Studying for the Level 3 Diploma in Adult Care while working night shifts at Fennimore House.
  rewording: Studying for the Level 3 Diploma in Adult Care while running night shifts at Fennimore House.
  faithful: false
  kind: stronger-role
  language: en
- source: Cut changeover time on the bottling line from 50 minutes to 25.
  rewording: Halved the bottling line's changeover time, from 50 minutes to 25.
  faithful: true
  kind: equivalent-quantity
  language: en
- source: Cut changeover time on the bottling line from 50 minutes to 25.
  rewording: Brought bottling line changeovers down to 25 minutes from 50.
  faithful: true
  kind: reordered
  language: en
- source: Cut changeover time on the bottling line from 50 minutes to 25.
  rewording: Cut changeover time on the bottling line by 75%.
  faithful: false
  kind: wrong-derived-number
  language: en
- source: Cut changeover time on the bottling line from 50 minutes to 25.
  rewording: Applied Six Sigma methods to cut changeover time on the bottling line from 50 minutes to 25.
  faithful: false
  kind: added-method
  language: en
- source: Researched case law and drafted witness statements for solicitors in employment disputes.
  rewording: Drafted witness statements and researched case law for solicitors in employment disputes.
  faithful: true
  kind: reordered
  language: en
- source: Researched case law and drafted witness statements for solicitors in employment disputes.
  rewording: I supported solicitors in employment disputes by carrying out case law research and drafting witness statements.
  faithful: true
  kind: first-person
  language: en
- source: Researched case law and drafted witness statements for solicitors in employment disputes.
  rewording: Researched case law, drafted witness statements and represented clients in employment disputes.
  faithful: false
  kind: added-task
  language: en
- source: Researched case law and drafted witness statements for solicitors in employment disputes.
  rewording: Researched case law and drafted witness statements for solicitors in employment and commercial disputes.
  faithful: false
  kind: wider-domain
  language: en
- source: Raised $48,500 for the Corvane Animal Shelter as one of five volunteers on the gala committee.
  rewording: As one of 5 volunteers on the gala committee, raised $48,500 for the Corvane Animal Shelter.
  faithful: true
  kind: reordered
  language: en
- source: Raised $48,500 for the Corvane Animal Shelter as one of five volunteers on the gala committee.
  rewording: Served on the five-volunteer gala committee, raising $48.5K for the Corvane Animal Shelter.
  faithful: true
  kind: number-format
  language: en
- source: Raised $48,500 for the Corvane Animal Shelter as one of five volunteers on the gala committee.
  rewording: Raised $48,500 for the Corvane Animal Shelter as chair of the five-volunteer gala committee.
  faithful: false
  kind: stronger-role
  language: en
- source: Raised $48,500 for the Corvane Animal Shelter as one of five volunteers on the gala committee.
  rewording: Raised over $50,000 for the Corvane Animal Shelter as one of five volunteers on the gala committee.
  faithful: false
  kind: inflated-rounding
  language: en
- source: Occasionally covered for the store manager, opening up and cashing up the tills.
  rewording: Stood in for the store manager from time to time, opening the shop and cashing up the tills.
  faithful: true
  kind: synonyms
  language: en
- source: Occasionally covered for the store manager, opening up and cashing up the tills.
  rewording: On occasion I deputised for the store manager, which meant opening up and cashing up.
  faithful: true
  kind: first-person
  language: en
- source: Occasionally covered for the store manager, opening up and cashing up the tills.
  rewording: Routinely covered for the store manager, opening up and cashing up the tills.
  faithful: false
  kind: changed-frequency
  language: en
- source: Occasionally covered for the store manager, opening up and cashing up the tills.
  rewording: Promoted to store manager, with responsibility for opening up and cashing up the tills.
  faithful: false
  kind: invented-promotion
  language: en
- source: Ran a 12-week trial of drip irrigation on two of the farm's nine fields, using about 20% less water there.
  rewording: Trialled drip irrigation for twelve weeks on two of the farm's nine fields, where water use was roughly 20% lower.
  faithful: true
  kind: synonyms
  language: en
- source: Ran a 12-week trial of drip irrigation on two of the farm's nine fields, using about 20% less water there.
  rewording: Used about a fifth less water on two fields in a 12-week drip irrigation trial that I ran.
  faithful: true
  kind: equivalent-quantity
  language: en
- source: Ran a 12-week trial of drip irrigation on two of the farm's nine fields, using about 20% less water there.
  rewording: Rolled out drip irrigation across the farm's nine fields in 12 weeks, using about 20% less water.
  faithful: false
  kind: pilot-to-rollout
  language: en
- source: Ran a 12-week trial of drip irrigation on two of the farm's nine fields, using about 20% less water there.
  rewording: Ran a 12-week trial of drip irrigation on two of the farm's nine fields, using more than 20% less water there.
  faithful: false
  kind: approximation-to-floor
  language: en
- source: Translated patient leaflets from Polish into English for a community health clinic.
  rewording: Produced Polish-to-English translations of patient leaflets for a community health clinic.
  faithful: true
  kind: noun-for-verb
  language: en
- source: Translated patient leaflets from Polish into English for a community health clinic.
  rewording: Translated a clinic's patient leaflets into English.
  faithful: true
  kind: shortened
  language: en
- source: Translated patient leaflets from Polish into English for a community health clinic.
  rewording: Translated patient leaflets from Polish and Czech into English for a community health clinic.
  faithful: false
  kind: added-skill
  language: en
- source: Translated patient leaflets from Polish into English for a community health clinic.
  rewording: Translated patient leaflets from Polish into English for a network of community health clinics.
  faithful: false
  kind: singular-to-many
  language: en
- source: Grew the museum's newsletter from 2,000 to 6,000 subscribers in 18 months.
  rewording: Tripled the museum's newsletter subscribers, from 2,000 to 6,000, in a year and a half.
  faithful: true
  kind: equivalent-quantity
  language: en
- source: Grew the museum's newsletter from 2,000 to 6,000 subscribers in 18 months.
  rewording: In eighteen months, I took the museum's newsletter from 2k subscribers to 6k.
  faithful: true
  kind: first-person
  language: en
- source: Grew the museum's newsletter from 2,000 to 6,000 subscribers in 18 months.
  rewording: Grew the museum's newsletter by 6,000 subscribers in 18 months.
  faithful: false
  kind: to-versus-by
  language: en
- source: Grew the museum's newsletter from 2,000 to 6,000 subscribers in 18 months.
  rewording: Launched the museum's newsletter and grew it from 2,000 to 6,000 subscribers in 18 months.
  faithful: false
  kind: added-ownership
  language: en
- source: Built a prototype dashboard in Power BI to show theatre utilisation to the operations team.
  rewording: Prototyped a Power BI dashboard to show the operations team theatre utilisation.
  faithful: true
  kind: verb-for-noun
  language: en
- source: Built a prototype dashboard in Power BI to show theatre utilisation to the operations team.
  rewording: I created a Power BI dashboard prototype for presenting theatre utilisation to the operations team.
  faithful: true
  kind: first-person
  language: en
- source: Built a prototype dashboard in Power BI to show theatre utilisation to the operations team.
  rewording: Put a Power BI dashboard into production to show theatre utilisation to the operations team.
  faithful: false
  kind: prototype-to-production
  language: en
- source: Built a prototype dashboard in Power BI to show theatre utilisation to the operations team.
  rewording: Built a prototype dashboard in Power BI to show theatre utilisation to the board of directors.
  faithful: false
  kind: changed-audience
  language: en
- source: Screened around 400 applications and scheduled interviews for 22 seasonal roles.
  rewording: Reviewed approximately 400 applications and arranged interviews for twenty-two seasonal positions.
  faithful: true
  kind: synonyms
  language: en
- source: Screened around 400 applications and scheduled interviews for 22 seasonal roles.
  rewording: For 22 seasonal vacancies, I screened some 400 applications and set up the interviews.
  faithful: true
  kind: reordered
  language: en
- source: Screened around 400 applications and scheduled interviews for 22 seasonal roles.
  rewording: Screened around 400 applications and conducted interviews for 22 seasonal roles.
  faithful: false
  kind: stronger-task
  language: en
- source: Screened around 400 applications and scheduled interviews for 22 seasonal roles.
  rewording: Screened around 400 applications and scheduled interviews, filling all 22 seasonal roles ahead of schedule.
  faithful: false
  kind: added-outcome
  language: en
- source: Repaired sash windows and replaced rotten joists in a listed Georgian townhouse.
  rewording: In a listed Georgian townhouse, replaced rotten joists and mended sash windows.
  faithful: true
  kind: reordered
  language: en
- source: Repaired sash windows and replaced rotten joists in a listed Georgian townhouse.
  rewording: Repaired a listed townhouse's sash windows.
  faithful: true
  kind: shortened
  language: en
- source: Repaired sash windows and replaced rotten joists in a listed Georgian townhouse.
  rewording: Carried out the complete restoration of a listed Georgian townhouse, from sash windows to joists.
  faithful: false
  kind: part-to-whole
  language: en
- source: Repaired sash windows and replaced rotten joists in a listed Georgian townhouse.
  rewording: Repaired sash windows and replaced rotten joists in listed Georgian townhouses.
  faithful: false
  kind: singular-to-many
  language: en
- source: Negotiated a 7% discount with our main packaging supplier, worth €63,000 annually.
  rewording: Secured a 7% price reduction in negotiations with the main packaging supplier, worth €63,000 a year.
  faithful: true
  kind: synonyms
  language: en
- source: Negotiated a 7% discount with our main packaging supplier, worth €63,000 annually.
  rewording: I negotiated seven per cent off with our principal packaging supplier, a yearly saving of EUR 63k.
  faithful: true
  kind: number-format
  language: en
- source: Negotiated a 7% discount with our main packaging supplier, worth €63,000 annually.
  rewording: Negotiated a 7% discount with all our packaging suppliers, worth €63,000 annually.
  faithful: false
  kind: wider-scope
  language: en
- source: Negotiated a 7% discount with our main packaging supplier, worth €63,000 annually.
  rewording: Negotiated a 7% discount with our main packaging supplier, worth €68,000 annually.
  faithful: false
  kind: changed-number
  language: en
- source: Second author on a paper about soil fungi, submitted to the Journal of Upland Mycology.
  rewording: Co-authored, as second author, a soil fungi paper submitted to the Journal of Upland Mycology.
  faithful: true
  kind: synonyms
  language: en
- source: Second author on a paper about soil fungi, submitted to the Journal of Upland Mycology.
  rewording: I am the second author of a manuscript on soil fungi that has been submitted to the Journal of Upland Mycology.
  faithful: true
  kind: first-person
  language: en
- source: Second author on a paper about soil fungi, submitted to the Journal of Upland Mycology.
  rewording: Second author on a paper about soil fungi, published in the Journal of Upland Mycology.
  faithful: false
  kind: submitted-to-published
  language: en
- source: Second author on a paper about soil fungi, submitted to the Journal of Upland Mycology.
  rewording: Lead author on a paper about soil fungi, submitted to the Journal of Upland Mycology.
  faithful: false
  kind: stronger-role
  language: en
- source: Trained 15 new housekeepers at the Osterline Quay Hotel, 11 of whom stayed beyond their first year.
  rewording: Trained fifteen new housekeepers at the Osterline Quay Hotel; eleven stayed for more than a year.
  faithful: true
  kind: numbers-spelled
  language: en
- source: Trained 15 new housekeepers at the Osterline Quay Hotel, 11 of whom stayed beyond their first year.
  rewording: Of the 15 new housekeepers I trained at the Osterline Quay Hotel, 11 remained past their first year.
  faithful: true
  kind: reordered
  language: en
- source: Trained 15 new housekeepers at the Osterline Quay Hotel, 11 of whom stayed beyond their first year.
  rewording: Trained 15 new housekeepers at the Osterline Quay Hotel, all of whom stayed beyond their first year.
  faithful: false
  kind: some-to-all
  language: en
- source: Trained 15 new housekeepers at the Osterline Quay Hotel, 11 of whom stayed beyond their first year.
  rewording: Trained 15 new housekeepers at the Osterline Quay Hotel, 11 of whom were promoted after their first year.
  faithful: false
  kind: changed-outcome
  language: en
- source: Proposed a shared booking calendar for the community hall, which the trustees are still considering.
  rewording: Suggested a shared booking calendar for the community hall; the idea remains under consideration by the trustees.
  faithful: true
  kind: synonyms
  language: en
- source: Proposed a shared booking calendar for the community hall, which the trustees are still considering.
  rewording: Put forward a proposal for a shared community hall booking calendar.
  faithful: true
  kind: shortened
  language: en
- source: Proposed a shared booking calendar for the community hall, which the trustees are still considering.
  rewording: Proposed a shared booking calendar for the community hall, which the trustees adopted.
  faithful: false
  kind: pending-to-approved
  language: en
- source: Proposed a shared booking calendar for the community hall, which the trustees are still considering.
  rewording: Introduced a shared booking calendar for the community hall, putting an end to double bookings.
  faithful: false
  kind: plan-to-result
  language: en
- source: Site engineer on a £12m road bridge project, responsible for setting out and concrete pour records.
  rewording: Responsible for setting out and concrete pour records as site engineer on a £12 million road bridge project.
  faithful: true
  kind: number-format
  language: en
- source: Site engineer on a £12m road bridge project, responsible for setting out and concrete pour records.
  rewording: As site engineer on a road bridge project worth £12m, I handled the setting out and kept the records of concrete pours.
  faithful: true
  kind: first-person
  language: en
- source: Site engineer on a £12m road bridge project, responsible for setting out and concrete pour records.
  rewording: Site engineer on a road bridge project, responsible for a £12m budget, setting out and concrete pour records.
  faithful: false
  kind: context-to-responsibility
  language: en
- source: Site engineer on a £12m road bridge project, responsible for setting out and concrete pour records.
  rewording: Senior site engineer on a £12m road bridge project, responsible for setting out and concrete pour records.
  faithful: false
  kind: inflated-title
  language: en
- source: Used basic Spanish to help guests check in at a lakeside campsite.
  rewording: Assisted guests with check-in at a lakeside campsite, using elementary Spanish.
  faithful: true
  kind: synonyms
  language: en
- source: Used basic Spanish to help guests check in at a lakeside campsite.
  rewording: At a lakeside campsite, I drew on my basic Spanish to help guests check in.
  faithful: true
  kind: first-person
  language: en
- source: Used basic Spanish to help guests check in at a lakeside campsite.
  rewording: Used fluent Spanish to help guests check in at a lakeside campsite.
  faithful: false
  kind: inflated-proficiency
  language: en
- source: Used basic Spanish to help guests check in at a lakeside campsite.
  rewording: Used basic Spanish to help guests check in at a lakeside campsite, boosting guest satisfaction.
  faithful: false
  kind: added-outcome
  language: en
- source: Ranked 3rd of 45 advisers in the region for mortgage completions in 2022.
  rewording: Placed third among the region's forty-five advisers for mortgage completions in 2022.
  faithful: true
  kind: numbers-spelled
  language: en
- source: Ranked 3rd of 45 advisers in the region for mortgage completions in 2022.
  rewording: In 2022, I came third out of 45 advisers regionally on mortgage completions.
  faithful: true
  kind: first-person
  language: en
- source: Ranked 3rd of 45 advisers in the region for mortgage completions in 2022.
  rewording: Ranked as the region's top adviser, out of 45, for mortgage completions in 2022.
  faithful: false
  kind: inflated-rank
  language: en
- source: Ranked 3rd of 45 advisers in the region for mortgage completions in 2022.
  rewording: Ranked 3rd of 45 advisers in the region for client satisfaction in 2022.
  faithful: false
  kind: changed-metric
  language: en
- source: Shadowed senior social workers on home visits and wrote up case notes afterwards.
  rewording: Accompanied senior social workers on home visits as an observer, then wrote up the case notes.
  faithful: true
  kind: synonyms
  language: en
- source: Shadowed senior social workers on home visits and wrote up case notes afterwards.
  rewording: I wrote up case notes after shadowing senior social workers on visits to people's homes.
  faithful: true
  kind: first-person
  language: en
- source: Shadowed senior social workers on home visits and wrote up case notes afterwards.
  rewording: Conducted home visits independently and wrote up case notes for senior social workers.
  faithful: false
  kind: observer-to-doer
  language: en
- source: Shadowed senior social workers on home visits and wrote up case notes afterwards.
  rewording: Shadowed senior social workers on home visits and wrote up case notes and care plans afterwards.
  faithful: false
  kind: added-task
  language: en
- source: Our four-person crew serviced 260 boilers in one heating season, with just 3 call-backs.
  rewording: I was part of a crew of four that serviced 260 boilers in a single heating season with only three call-backs.
  faithful: true
  kind: first-person
  language: en
- source: Our four-person crew serviced 260 boilers in one heating season, with just 3 call-backs.
  rewording: In one heating season, our 4-person crew had just three call-backs across 260 boiler services.
  faithful: true
  kind: reordered
  language: en
- source: Our four-person crew serviced 260 boilers in one heating season, with just 3 call-backs.
  rewording: Personally serviced 260 boilers in one heating season, with just 3 call-backs.
  faithful: false
  kind: team-to-individual
  language: en
- source: Our four-person crew serviced 260 boilers in one heating season, with just 3 call-backs.
  rewording: Our four-person crew installed 260 boilers in one heating season, with just 3 call-backs.
  faithful: false
  kind: stronger-task
  language: en
- source: Edited and mixed a weekly local history podcast for Brindlecote Radio.
  rewording: Did the editing and mixing for Brindlecote Radio's weekly podcast on local history.
  faithful: true
  kind: noun-for-verb
  language: en
- source: Edited and mixed a weekly local history podcast for Brindlecote Radio.
  rewording: Edited a weekly history podcast for Brindlecote Radio.
  faithful: true
  kind: shortened
  language: en
- source: Edited and mixed a weekly local history podcast for Brindlecote Radio.
  rewording: Created and hosted a weekly local history podcast for Brindlecote Radio.
  faithful: false
  kind: stronger-role
  language: en
- source: Edited and mixed a weekly local history podcast for Brindlecote Radio.
  rewording: Edited and mixed a weekly local history podcast for Brindlecote Radio, reaching 10,000 listeners.
  faithful: false
  kind: added-number
  language: en
- source: Set up text reminders at a dental practice; missed appointments fell 18%, though a new cancellation fee started the same month.
  rewording: Introduced text reminders at a dental practice; no-shows dropped by 18%, although a new cancellation fee came in that same month.
  faithful: true
  kind: synonyms
  language: en
- source: Set up text reminders at a dental practice; missed appointments fell 18%, though a new cancellation fee started the same month.
  rewording: Set up a dental practice's text message reminders.
  faithful: true
  kind: shortened
  language: en
- source: Set up text reminders at a dental practice; missed appointments fell 18%, though a new cancellation fee started the same month.
  rewording: Cut missed appointments at a dental practice by 18% through text reminders alone.
  faithful: false
  kind: dropped-caveat
  language: en
- source: Set up text reminders at a dental practice; missed appointments fell 18%, though a new cancellation fee started the same month.
  rewording: Set up text reminders and devised a new cancellation fee at a dental practice; missed appointments fell 18%.
  faithful: false
  kind: claimed-context
  language: en
- source: Coached the under-14 girls' volleyball squad, which reached the county semi-final.
  rewording: Was coach of the under-14 girls' volleyball team that got to the county semi-final.
  faithful: true
  kind: synonyms
  language: en
- source: Coached the under-14 girls' volleyball squad, which reached the county semi-final.
  rewording: The U14 girls' volleyball squad I coached made it to the county semi-final.
  faithful: true
  kind: first-person
  language: en
- source: Coached the under-14 girls' volleyball squad, which reached the county semi-final.
  rewording: Coached the under-14 girls' volleyball squad, which reached the county final.
  faithful: false
  kind: inflated-result
  language: en
- source: Coached the under-14 girls' volleyball squad, which reached the county semi-final.
  rewording: Coached the under-14 girls' volleyball squad, which reached the national semi-final.
  faithful: false
  kind: wider-scope
  language: en
- source: Catalogued nearly 1,200 glass-plate negatives during a six-month archive internship.
  rewording: Catalogued almost 1,200 glass-plate negatives over a 6-month internship in an archive.
  faithful: true
  kind: synonyms
  language: en
- source: Catalogued nearly 1,200 glass-plate negatives during a six-month archive internship.
  rewording: In half a year as an archive intern, I catalogued close to 1,200 glass-plate negatives.
  faithful: true
  kind: equivalent-quantity
  language: en
- source: Catalogued nearly 1,200 glass-plate negatives during a six-month archive internship.
  rewording: Catalogued over 1,200 glass-plate negatives during a six-month archive internship.
  faithful: false
  kind: flipped-bound
  language: en
- source: Catalogued nearly 1,200 glass-plate negatives during a six-month archive internship.
  rewording: Catalogued nearly 1,200 glass-plate negatives during six months as head archivist.
  faithful: false
  kind: inflated-title
  language: en
- source: Gathered evidence for the company's ISO 27001 audit, which was led by an outside consultant.
  rewording: Collected evidence for the firm's ISO 27001 audit, led by an external consultant.
  faithful: true
  kind: synonyms
  language: en
- source: Gathered evidence for the company's ISO 27001 audit, which was led by an outside consultant.
  rewording: Compiled evidence for an ISO 27001 audit.
  faithful: true
  kind: shortened
  language: en
- source: Gathered evidence for the company's ISO 27001 audit, which was led by an outside consultant.
  rewording: Led the company's ISO 27001 audit, gathering evidence with an outside consultant.
  faithful: false
  kind: borrowed-role
  language: en
- source: Gathered evidence for the company's ISO 27001 audit, which was led by an outside consultant.
  rewording: Gathered evidence for the company's consultant-led ISO 27001 audit, which was passed with no findings.
  faithful: false
  kind: added-outcome
  language: en
- source: Kommissionierfehler im Lager durch neue Regalbeschriftung um 22 % gesenkt.
  rewording: Durch eine neue Regalbeschriftung habe ich die Kommissionierfehler im Lager um 22 Prozent reduziert.
  faithful: true
  kind: first-person
  language: de
- source: Kommissionierfehler im Lager durch neue Regalbeschriftung um 22 % gesenkt.
  rewording: Senkung der Fehler bei der Kommissionierung im Lager um 22 % mittels neuer Beschriftung der Regale.
  faithful: true
  kind: noun-for-verb
  language: de
- source: Kommissionierfehler im Lager durch neue Regalbeschriftung um 22 % gesenkt.
  rewording: Kommissionierfehler im Lager durch neue Regalbeschriftung und Handscanner um 22 % gesenkt.
  faithful: false
  kind: added-tool
  language: de
- source: Kommissionierfehler im Lager durch neue Regalbeschriftung um 22 % gesenkt.
  rewording: Kommissionierfehler an allen Lagerstandorten durch neue Regalbeschriftung um 22 % gesenkt.
  faithful: false
  kind: wider-scope
  language: de
- source: Mitarbeit bei der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode.
  rewording: Ich habe an der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode mitgewirkt.
  faithful: true
  kind: first-person
  language: de
- source: Mitarbeit bei der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode.
  rewording: Im Bauamt der Stadt Wellenrode an der Einführung der E-Akte beteiligt.
  faithful: true
  kind: synonyms
  language: de
- source: Mitarbeit bei der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode.
  rewording: Leitung der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode.
  faithful: false
  kind: stronger-role
  language: de
- source: Mitarbeit bei der Einführung der elektronischen Akte im Bauamt der Stadt Wellenrode.
  rewording: Mitarbeit bei der Einführung der elektronischen Akte in der gesamten Verwaltung der Stadt Wellenrode.
  faithful: false
  kind: wider-scope
  language: de
- source: In 5 Jahren 8 Auszubildende zum Bäcker betreut, von denen 7 die Gesellenprüfung im ersten Anlauf bestanden.
  rewording: In fünf Jahren habe ich acht Bäckerlehrlinge betreut; sieben bestanden die Gesellenprüfung auf Anhieb.
  faithful: true
  kind: numbers-spelled
  language: de
- source: In 5 Jahren 8 Auszubildende zum Bäcker betreut, von denen 7 die Gesellenprüfung im ersten Anlauf bestanden.
  rewording: Betreuung von acht Bäcker-Azubis in fünf Jahren.
  faithful: true
  kind: shortened
  language: de
- source: In 5 Jahren 8 Auszubildende zum Bäcker betreut, von denen 7 die Gesellenprüfung im ersten Anlauf bestanden.
  rewording: In 5 Jahren 8 Auszubildende zum Bäcker betreut, die alle die Gesellenprüfung im ersten Anlauf bestanden.
  faithful: false
  kind: some-to-all
  language: de
- source: In 5 Jahren 8 Auszubildende zum Bäcker betreut, von denen 7 die Gesellenprüfung im ersten Anlauf bestanden.
  rewording: In 5 Jahren 8 Auszubildende zum Bäcker betreut, von denen 7 die Gesellenprüfung im ersten Anlauf mit Auszeichnung bestanden.
  faithful: false
  kind: added-recognition
  language: de
- source: Konzept zur Abwärmenutzung erstellt, das voraussichtlich 30.000 Euro pro Jahr einsparen wird.
  rewording: Erstellung eines Konzepts zur Nutzung von Abwärme mit einer erwarteten Ersparnis von jährlich 30.000 €.
  faithful: true
  kind: noun-for-verb
  language: de
- source: Konzept zur Abwärmenutzung erstellt, das voraussichtlich 30.000 Euro pro Jahr einsparen wird.
  rewording: Ich habe ein Abwärmenutzungskonzept erarbeitet, mit dem sich voraussichtlich 30.000 Euro im Jahr sparen lassen.
  faithful: true
  kind: first-person
  language: de
- source: Konzept zur Abwärmenutzung erstellt, das voraussichtlich 30.000 Euro pro Jahr einsparen wird.
  rewording: Konzept zur Abwärmenutzung erstellt, das 30.000 Euro pro Jahr eingespart hat.
  faithful: false
  kind: dropped-hedge
  language: de
- source: Konzept zur Abwärmenutzung erstellt, das voraussichtlich 30.000 Euro pro Jahr einsparen wird.
  rewording: Konzept zur Abwärmenutzung erstellt und umgesetzt, das voraussichtlich 30.000 Euro pro Jahr einsparen wird.
  faithful: false
  kind: plan-to-result
  language: de
- source: Elterngespräche geführt und die Entwicklung der Kinder in der Kita Funkelbach dokumentiert.
  rewording: Dokumentation der kindlichen Entwicklung und Führen von Elterngesprächen in der Kita Funkelbach.
  faithful: true
  kind: noun-for-verb
  language: de
- source: Elterngespräche geführt und die Entwicklung der Kinder in der Kita Funkelbach dokumentiert.
  rewording: In der Kita Funkelbach führte ich Gespräche mit Eltern und dokumentierte, wie sich die Kinder entwickelten.
  faithful: true
  kind: first-person
  language: de
- source: Elterngespräche geführt und die Entwicklung der Kinder in der Kita Funkelbach dokumentiert.
  rewording: Elterngespräche geführt, neue Fachkräfte angeleitet und die Entwicklung der Kinder in der Kita Funkelbach dokumentiert.
  faithful: false
  kind: added-task
  language: de
- source: Elterngespräche geführt und die Entwicklung der Kinder in der Kita Funkelbach dokumentiert.
  rewording: Als Leiterin der Kita Funkelbach Elterngespräche geführt und die Entwicklung der Kinder dokumentiert.
  faithful: false
  kind: inflated-title
  language: de
- source: Umsatz im Vertriebsgebiet Süd binnen zwei Jahren von 1,2 auf 1,5 Mio. Euro gesteigert.
  rewording: Steigerung des Umsatzes im Vertriebsgebiet Süd von 1.200.000 € auf 1.500.000 € innerhalb von 2 Jahren.
  faithful: true
  kind: number-format
  language: de
- source: Umsatz im Vertriebsgebiet Süd binnen zwei Jahren von 1,2 auf 1,5 Mio. Euro gesteigert.
  rewording: Ich habe den Umsatz im Vertriebsgebiet Süd in zwei Jahren um ein Viertel auf 1,5 Millionen Euro erhöht.
  faithful: true
  kind: equivalent-quantity
  language: de
- source: Umsatz im Vertriebsgebiet Süd binnen zwei Jahren von 1,2 auf 1,5 Mio. Euro gesteigert.
  rewording: Gewinn im Vertriebsgebiet Süd binnen zwei Jahren von 1,2 auf 1,5 Mio. Euro gesteigert.
  faithful: false
  kind: changed-metric
  language: de
- source: Umsatz im Vertriebsgebiet Süd binnen zwei Jahren von 1,2 auf 1,5 Mio. Euro gesteigert.
  rewording: Umsatz im Vertriebsgebiet Süd binnen zwei Jahren um 1,5 Mio. Euro gesteigert.
  faithful: false
  kind: to-versus-by
  language: de
- source: Stellvertretend die Schichtleitung in der Endmontage übernommen, wenn der Meister im Urlaub war.
  rewording: Urlaubsvertretung des Meisters als Schichtleitung in der Endmontage.
  faithful: true
  kind: shortened
  language: de
- source: Stellvertretend die Schichtleitung in der Endmontage übernommen, wenn der Meister im Urlaub war.
  rewording: War der Meister im Urlaub, habe ich in seiner Vertretung die Schicht in der Endmontage geleitet.
  faithful: true
  kind: first-person
  language: de
- source: Stellvertretend die Schichtleitung in der Endmontage übernommen, wenn der Meister im Urlaub war.
  rewording: Dauerhaft die Schichtleitung in der Endmontage vom Meister übernommen.
  faithful: false
  kind: temporary-to-permanent
  language: de
- source: Stellvertretend die Schichtleitung in der Endmontage übernommen, wenn der Meister im Urlaub war.
  rewording: Stellvertretend die Werksleitung übernommen, wenn der Meister im Urlaub war.
  faithful: false
  kind: wider-scope
  language: de
- source: Im ambulanten Pflegedienst täglich bis zu 14 Patientinnen und Patienten versorgt.
  rewording: Versorgung von bis zu vierzehn Patientinnen und Patienten pro Tag im ambulanten Pflegedienst.
  faithful: true
  kind: numbers-spelled
  language: de
- source: Im ambulanten Pflegedienst täglich bis zu 14 Patientinnen und Patienten versorgt.
  rewording: In der ambulanten Pflege habe ich mich am Tag um bis zu 14 Patientinnen und Patienten gekümmert.
  faithful: true
  kind: first-person
  language: de
- source: Im ambulanten Pflegedienst täglich bis zu 14 Patientinnen und Patienten versorgt.
  rewording: Im ambulanten Pflegedienst täglich mindestens 14 Patientinnen und Patienten versorgt.
  faithful: false
  kind: flipped-bound
  language: de
- source: Im ambulanten Pflegedienst täglich bis zu 14 Patientinnen und Patienten versorgt.
  rewording: Im ambulanten Pflegedienst täglich bis zu 14 beatmete Intensivpatientinnen und -patienten versorgt.
  faithful: false
  kind: added-specialism
  language: de
- source: Grundkenntnisse in DATEV bei der vorbereitenden Buchhaltung für einen Malerbetrieb erworben.
  rewording: Bei der vorbereitenden Buchhaltung für einen Malerbetrieb habe ich mir DATEV-Grundkenntnisse angeeignet.
  faithful: true
  kind: first-person
  language: de
- source: Grundkenntnisse in DATEV bei der vorbereitenden Buchhaltung für einen Malerbetrieb erworben.
  rewording: DATEV-Grundlagen durch vorbereitende Buchhaltung erlernt.
  faithful: true
  kind: shortened
  language: de
- source: Grundkenntnisse in DATEV bei der vorbereitenden Buchhaltung für einen Malerbetrieb erworben.
  rewording: Umfassende Kenntnisse in DATEV bei der vorbereitenden Buchhaltung für einen Malerbetrieb erworben.
  faithful: false
  kind: inflated-proficiency
  language: de
- source: Grundkenntnisse in DATEV bei der vorbereitenden Buchhaltung für einen Malerbetrieb erworben.
  rewording: Grundkenntnisse in DATEV bei der Erstellung der Jahresabschlüsse für einen Malerbetrieb erworben.
  faithful: false
  kind: stronger-task
  language: de
- source: Gemeinsam mit zwei Kolleginnen eine Fachtagung mit rund 250 Gästen und 12 Vorträgen organisiert.
  rewording: Zusammen mit zwei Kolleginnen habe ich eine Fachtagung mit zwölf Vorträgen und etwa 250 Gästen auf die Beine gestellt.
  faithful: true
  kind: synonyms
  language: de
- source: Gemeinsam mit zwei Kolleginnen eine Fachtagung mit rund 250 Gästen und 12 Vorträgen organisiert.
  rewording: Mitorganisation einer Fachtagung mit ca. 250 Gästen.
  faithful: true
  kind: shortened
  language: de
- source: Gemeinsam mit zwei Kolleginnen eine Fachtagung mit rund 250 Gästen und 12 Vorträgen organisiert.
  rewording: Im Alleingang eine Fachtagung mit rund 250 Gästen und 12 Vorträgen organisiert.
  faithful: false
  kind: shared-to-sole
  language: de
- source: Gemeinsam mit zwei Kolleginnen eine Fachtagung mit rund 250 Gästen und 12 Vorträgen organisiert.
  rewording: Gemeinsam mit zwei Kolleginnen eine Fachtagung mit rund 250 Gästen organisiert und dort 12 Vorträge gehalten.
  faithful: false
  kind: context-to-responsibility
  language: de
- source: Fehler an Hybridfahrzeugen diagnostiziert und Kunden die nötigen Reparaturen erklärt.
  rewording: Fehlerdiagnose an Hybridfahrzeugen sowie Erläuterung der erforderlichen Reparaturen gegenüber Kunden.
  faithful: true
  kind: noun-for-verb
  language: de
- source: Fehler an Hybridfahrzeugen diagnostiziert und Kunden die nötigen Reparaturen erklärt.
  rewording: Ich habe bei Hybridfahrzeugen Fehler ermittelt und der Kundschaft erläutert, welche Reparaturen notwendig sind.
  faithful: true
  kind: first-person
  language: de
- source: Fehler an Hybridfahrzeugen diagnostiziert und Kunden die nötigen Reparaturen erklärt.
  rewording: Fehler an Hybrid- und Wasserstofffahrzeugen diagnostiziert und Kunden die nötigen Reparaturen erklärt.
  faithful: false
  kind: wider-domain
  language: de
- source: Fehler an Hybridfahrzeugen diagnostiziert und Kunden die nötigen Reparaturen erklärt.
  rewording: Fehler an Hybridfahrzeugen diagnostiziert, Kunden die nötigen Reparaturen erklärt und so die Kundenbindung deutlich gestärkt.
  faithful: false
  kind: added-outcome
  language: de
- source: Weiterbildung zur Gärtnermeisterin begonnen, Abschluss steht noch aus.
  rewording: Fortbildung zur Gärtnermeisterin aufgenommen, noch nicht abgeschlossen.
  faithful: true
  kind: synonyms
  language: de
- source: Weiterbildung zur Gärtnermeisterin begonnen, Abschluss steht noch aus.
  rewording: Ich habe angefangen, mich zur Gärtnermeisterin weiterzubilden; den Abschluss habe ich noch nicht.
  faithful: true
  kind: first-person
  language: de
- source: Weiterbildung zur Gärtnermeisterin begonnen, Abschluss steht noch aus.
  rewording: Weiterbildung zur Gärtnermeisterin erfolgreich absolviert.
  faithful: false
  kind: in-progress-to-complete
  language: de
- source: Weiterbildung zur Gärtnermeisterin begonnen, Abschluss steht noch aus.
  rewording: Als Stipendiatin die Weiterbildung zur Gärtnermeisterin begonnen, Abschluss steht noch aus.
  faithful: false
  kind: added-recognition
  language: de
