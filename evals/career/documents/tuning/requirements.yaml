- person: people/imogen-thackray.json
  record_language: en
  advert:
    title: Critical Care Practice Educator
    language: en
    text: 'Critical Care Practice Educator


      Halden Park Hospital is opening a second intensive care unit and needs an educator who still loves the bedside.


      What you will bring:

      - Experience in both intensive care and emergency department nursing

      - At least five years of post-registration nursing experience

      - Master''s degree in a health subject

      - Involvement in clinical audit

      - Neonatal nursing experience

      - Current NMC registration

      - Experience looking after patients on breathing support

      - Independent prescriber qualification

      - Advanced Life Support and Paediatric Life Support certificates

      - A degree in nursing

      - Fluent French

      - You have presented at a professional conference

      - A record of mentoring learners in practice

      - Fifteen years in critical care

      - Experience holding a departmental budget


      Send your application to Maureen Okafor, Matron, Halden Park Hospital, 14 Infirmary Road, Leeds LS9 4QT, quoting HPH-2611.

      '
  requirements:
  - text: Experience in both intensive care and emergency department nursing
    status: partial
    why: Intensive care yes, emergency department no.
  - text: At least five years of post-registration nursing experience
    status: met
    why: Nursing since 2017-09, over nine years.
  - text: Master's degree in a health subject
    status: unmet
    why: Bachelor's only.
  - text: Involvement in clinical audit
    status: met
    why: Ran the pressure ulcer audit.
  - text: Neonatal nursing experience
    status: unmet
    why: Adults only.
  - text: Current NMC registration
    status: met
    why: Active registration is listed.
  - text: Experience looking after patients on breathing support
    status: met
    why: Cares for ventilated patients.
  - text: Independent prescriber qualification
    status: unmet
    why: None listed.
  - text: Advanced Life Support and Paediatric Life Support certificates
    status: partial
    why: Holds only the first.
  - text: A degree in nursing
    status: met
    why: BSc Adult Nursing.
  - text: Fluent French
    status: unmet
    why: Beginner only.
  - text: You have presented at a professional conference
    status: met
    why: Conference talk in 2024.
  - text: A record of mentoring learners in practice
    status: met
    why: Supervises and assesses students.
  - text: Fifteen years in critical care
    status: unmet
    why: Under six years, far short.
  - text: Experience holding a departmental budget
    status: unmet
    why: No evidence.
- person: people/rohan-velasco.json
  record_language: en
  advert:
    title: Senior Backend-Entwickler (m/w/d)
    language: de
    text: 'Senior Backend-Entwickler (m/w/d)


      Die Nordlicht Abrechnung GmbH entwickelt Software für Stadtwerke. Für unser Plattformteam suchen wir Verstärkung.


      Das bringst du mit:

      - Erfahrung mit Apache Kafka

      - Abgeschlossenes Informatikstudium

      - Erfahrung mit relationalen Datenbanken

      - Vorträge auf Fachkonferenzen

      - Mindestens fünf Jahre Berufserfahrung in der Softwareentwicklung

      - Betrieb von Kubernetes in Produktion

      - Deutschkenntnisse auf C1-Niveau

      - Branchenerfahrung in der Energiewirtschaft

      - Sicherer Umgang mit Docker und Terraform

      - Verhandlungssicheres Englisch

      - Sehr gute Python-Kenntnisse

      - Erfahrung mit automatisierten Build- und Deployment-Prozessen

      - Promotion in Informatik

      - Entwicklung nativer iOS-Apps

      - Praxis mit AWS und Azure


      Bewirb dich bei Frau Svenja Kroll, Nordlicht Abrechnung GmbH, Speicherweg 8, 20457 Hamburg. Kennziffer NA-0427.

      '
  requirements:
  - text: Erfahrung mit Apache Kafka
    status: unmet
    why: RabbitMQ is a neighbouring technology.
  - text: Abgeschlossenes Informatikstudium
    status: met
    why: BSc Computer Science.
  - text: Erfahrung mit relationalen Datenbanken
    status: met
    why: PostgreSQL.
  - text: Vorträge auf Fachkonferenzen
    status: met
    why: Conference talk in 2025.
  - text: Mindestens fünf Jahre Berufserfahrung in der Softwareentwicklung
    status: met
    why: Since 2018-07, over eight years.
  - text: Betrieb von Kubernetes in Produktion
    status: unmet
    why: Evaluated and rejected, never run.
  - text: Deutschkenntnisse auf C1-Niveau
    status: unmet
    why: No German.
  - text: Branchenerfahrung in der Energiewirtschaft
    status: unmet
    why: Payments and travel only.
  - text: Sicherer Umgang mit Docker und Terraform
    status: partial
    why: Docker only.
  - text: Verhandlungssicheres Englisch
    status: met
    why: Native speaker.
  - text: Sehr gute Python-Kenntnisse
    status: met
    why: Python in both jobs.
  - text: Erfahrung mit automatisierten Build- und Deployment-Prozessen
    status: met
    why: GitLab pipelines.
  - text: Promotion in Informatik
    status: unmet
    why: Bachelor's only.
  - text: Entwicklung nativer iOS-Apps
    status: unmet
    why: No mobile work.
  - text: Praxis mit AWS und Azure
    status: partial
    why: AWS only.
- person: people/jannik-obermueller.json
  record_language: de
  advert:
    title: Elektroniker Instandhaltung (m/w/d)
    language: de
    text: 'Elektroniker Instandhaltung (m/w/d)


      In der Molkerei Auental laufen sieben Abfülllinien rund um die Uhr. Sorgen Sie mit uns dafür, dass das so bleibt.


      Ihr Profil:

      - Sicheres Lesen von Schaltplänen

      - Mindestens drei Jahre in der industriellen Instandhaltung

      - Erfahrung in der Lebensmittelindustrie

      - Programmierung von Siemens- und Beckhoff-Steuerungen

      - Abgeschlossene elektrotechnische Berufsausbildung

      - SPS-Kenntnisse

      - Sie finden und beheben Fehler an Maschinen

      - Erfahrung mit Schichtarbeit

      - Disziplinarische Führungserfahrung

      - Pkw-Führerschein

      - Meisterbrief im Elektrohandwerk

      - Programmierung von KUKA-Robotern

      - Lkw-Führerschein der Klasse CE

      - Schaltberechtigung bis 30 kV

      - Sehr gutes Deutsch und sehr gutes Englisch


      Ihre Unterlagen richten Sie unter der Referenz MA-113 an Herrn Alois Pfanner, Molkerei Auental eG, Wiesenstraße 21, 86830 Schwabmünchen.

      '
  requirements:
  - text: Sicheres Lesen von Schaltplänen
    status: met
    why: Wired cabinets from circuit diagrams.
  - text: Mindestens drei Jahre in der industriellen Instandhaltung
    status: met
    why: Since 2020-04.
  - text: Erfahrung in der Lebensmittelindustrie
    status: unmet
    why: Paper and switchgear only.
  - text: Programmierung von Siemens- und Beckhoff-Steuerungen
    status: partial
    why: Siemens only.
  - text: Abgeschlossene elektrotechnische Berufsausbildung
    status: met
    why: IHK apprenticeship.
  - text: SPS-Kenntnisse
    status: met
    why: Adapted Siemens S7 programs.
  - text: Sie finden und beheben Fehler an Maschinen
    status: met
    why: Fault-finding and repair.
  - text: Erfahrung mit Schichtarbeit
    status: met
    why: Three-shift work.
  - text: Disziplinarische Führungserfahrung
    status: unmet
    why: No staff led.
  - text: Pkw-Führerschein
    status: met
    why: Class B.
  - text: Meisterbrief im Elektrohandwerk
    status: unmet
    why: Apprenticeship only.
  - text: Programmierung von KUKA-Robotern
    status: unmet
    why: No evidence.
  - text: Lkw-Führerschein der Klasse CE
    status: unmet
    why: Class B only.
  - text: Schaltberechtigung bis 30 kV
    status: unmet
    why: None listed.
  - text: Sehr gutes Deutsch und sehr gutes Englisch
    status: partial
    why: German native, English A2.
- person: people/beatrix-amoah.json
  record_language: en
  advert:
    title: Finance Manager
    language: en
    text: 'Finance Manager


      Strathorn Plastics is a family firm of 240 people. Our finance manager retires in spring and we are looking for a successor.


      About you:

      - Day-to-day use of NetSuite

      - Preparation of VAT and corporation tax returns

      - SAP S/4HANA experience

      - Working knowledge of UK GAAP and US GAAP

      - Experience of financial planning and forecasting

      - Business-level Mandarin

      - At least eight years managing staff

      - Strong Excel and Power BI

      - Experience of mergers and acquisitions

      - Comfortable liaising with auditors

      - Advanced spreadsheet skills

      - Qualified accountant (ACA, ACCA or CIMA)

      - A background in a manufacturing business

      - Five or more years in accounting roles

      - An MBA


      Apply to Colin Whitlaw, Strathorn Plastics, Unit 6 Forge Lane, Dudley DY2 8RB. Reference SP/FM/27.

      '
  requirements:
  - text: Day-to-day use of NetSuite
    status: unmet
    why: Assessed and rejected.
  - text: Preparation of VAT and corporation tax returns
    status: partial
    why: VAT only.
  - text: SAP S/4HANA experience
    status: unmet
    why: Sage is a different system.
  - text: Working knowledge of UK GAAP and US GAAP
    status: partial
    why: UK only.
  - text: Experience of financial planning and forecasting
    status: met
    why: Budgets and rolling forecasts.
  - text: Business-level Mandarin
    status: unmet
    why: Not listed.
  - text: At least eight years managing staff
    status: unmet
    why: Under one year.
  - text: Strong Excel and Power BI
    status: partial
    why: Excel only.
  - text: Experience of mergers and acquisitions
    status: unmet
    why: No evidence.
  - text: Comfortable liaising with auditors
    status: met
    why: Main audit contact.
  - text: Advanced spreadsheet skills
    status: met
    why: Excel models with Power Query.
  - text: Qualified accountant (ACA, ACCA or CIMA)
    status: met
    why: ACCA member.
  - text: A background in a manufacturing business
    status: met
    why: Corvell Castings.
  - text: Five or more years in accounting roles
    status: met
    why: Since 2019-01, almost eight.
  - text: An MBA
    status: unmet
    why: BA only.
- person: people/friederike-salzmann.json
  record_language: de
  advert:
    title: Fachleitung MINT (m/w/d)
    language: de
    text: 'Fachleitung MINT (m/w/d)


      Das Internat Schloss Erlenbach unterrichtet 380 Jugendliche aus zwanzig Ländern und baut seinen naturwissenschaftlichen Zweig aus.


      Wir erwarten:

      - Abgeschlossene Promotion

      - Mindestens sechs Jahre Unterrichtserfahrung

      - Routine mit digitalen Lernplattformen

      - Lehrbefähigung für Mathematik und Chemie

      - Mehrjährige Tätigkeit in einer Schulleitung

      - Englisch mindestens auf Niveau B2

      - Fließendes Englisch und Spanisch

      - Erfahrung in der Fortbildung von Kolleginnen und Kollegen

      - Unterrichtserfahrung im Ausland

      - Veröffentlichungen in didaktischen Fachzeitschriften

      - Zweites Staatsexamen für das Gymnasium

      - Erfahrung in der gymnasialen Oberstufe

      - Erfahrung mit Abitur- und IB-Prüfungen

      - Rettungsschwimmabzeichen in Silber

      - Engagement in außerunterrichtlichen Angeboten


      Bewerbungen mit dem Zeichen SE-MINT-4 bitte an Dr. Hartmut Lenz, Internat Schloss Erlenbach, Parkallee 2, 37154 Northeim.

      '
  requirements:
  - text: Abgeschlossene Promotion
    status: unmet
    why: Master's only.
  - text: Mindestens sechs Jahre Unterrichtserfahrung
    status: met
    why: Over eight years since qualifying.
  - text: Routine mit digitalen Lernplattformen
    status: met
    why: Introduced Moodle.
  - text: Lehrbefähigung für Mathematik und Chemie
    status: partial
    why: Maths only.
  - text: Mehrjährige Tätigkeit in einer Schulleitung
    status: unmet
    why: Class teacher, not school leadership.
  - text: Englisch mindestens auf Niveau B2
    status: met
    why: C1.
  - text: Fließendes Englisch und Spanisch
    status: partial
    why: English only.
  - text: Erfahrung in der Fortbildung von Kolleginnen und Kollegen
    status: met
    why: Trained 40 teachers.
  - text: Unterrichtserfahrung im Ausland
    status: unmet
    why: None.
  - text: Veröffentlichungen in didaktischen Fachzeitschriften
    status: unmet
    why: None.
  - text: Zweites Staatsexamen für das Gymnasium
    status: met
    why: Passed in 2018.
  - text: Erfahrung in der gymnasialen Oberstufe
    status: met
    why: Teaches to year 13, examines Abitur.
  - text: Erfahrung mit Abitur- und IB-Prüfungen
    status: partial
    why: Abitur only.
  - text: Rettungsschwimmabzeichen in Silber
    status: unmet
    why: Not listed.
  - text: Engagement in außerunterrichtlichen Angeboten
    status: met
    why: Founded the robotics club.
