- person: people/declan-mbeki-shaw.json
  record_language: en
  advert:
    title: Distribution Centre Manager
    language: en
    text: 'Distribution Centre Manager


      Wexcombe Foods supplies 900 shops from one very busy site. We want a manager to take it through its next expansion.


      You will need:

      - Rate negotiation with both road and sea carriers

      - Budget responsibility

      - Six Sigma Black Belt

      - Licensed to drive a forklift

      - Experience operating an AutoStore installation

      - A master''s degree in supply chain management

      - A recognised health and safety certificate

      - Eight years or more in warehousing

      - Twenty years in management

      - A track record in lean or continuous improvement

      - Experience leading a workforce of at least 40

      - Fluent Polish

      - Cold chain experience

      - Confident in Excel and SQL

      - Familiarity with a warehouse management system


      Write to Anita Rourke, Wexcombe Foods, 3 Haulage Way, Corby NN17 5XZ, with reference WF-DC-88.

      '
  requirements:
  - text: Rate negotiation with both road and sea carriers
    status: partial
    why: Road only.
  - text: Budget responsibility
    status: met
    why: Owns £2.4m.
  - text: Six Sigma Black Belt
    status: unmet
    why: Not held.
  - text: Licensed to drive a forklift
    status: met
    why: Counterbalance licence.
  - text: Experience operating an AutoStore installation
    status: unmet
    why: Considered and turned down.
  - text: A master's degree in supply chain management
    status: unmet
    why: HND only.
  - text: A recognised health and safety certificate
    status: met
    why: IOSH Managing Safely.
  - text: Eight years or more in warehousing
    status: met
    why: Since 2016-10, ten years.
  - text: Twenty years in management
    status: unmet
    why: Ten at most.
  - text: A track record in lean or continuous improvement
    status: met
    why: Kaizen and 5S.
  - text: Experience leading a workforce of at least 40
    status: met
    why: Leads 55.
  - text: Fluent Polish
    status: unmet
    why: A few phrases.
  - text: Cold chain experience
    status: unmet
    why: No evidence.
  - text: Confident in Excel and SQL
    status: partial
    why: Excel only.
  - text: Familiarity with a warehouse management system
    status: met
    why: Manhattan WMS.
- person: people/leyla-hartwig.json
  record_language: de
  advert:
    title: Lead Product Analyst
    language: en
    text: 'Lead Product Analyst


      At Juniper Row we help people rent furniture rather than buy it. Join us to shape how we learn from our customers.


      What we are looking for:

      - Hands-on with dbt and Airflow

      - Production experience with Snowflake

      - Strong SQL

      - A postgraduate degree in a quantitative subject

      - 4+ years working in data analysis

      - Three years as a line manager

      - Public speaking at industry events

      - Experience with computer vision

      - Used to presenting to senior leadership

      - Fluent English

      - Proficiency in both Python and R

      - A PhD

      - Experience designing controlled experiments

      - Experience building Looker dashboards

      - Working proficiency in Dutch


      Questions and applications go to Femke Daalder, Juniper Row B.V., Havenkade 41, 3024 EA Rotterdam. Job ID JR-5190.

      '
  requirements:
  - text: Hands-on with dbt and Airflow
    status: partial
    why: dbt only.
  - text: Production experience with Snowflake
    status: unmet
    why: Reviewed and rejected.
  - text: Strong SQL
    status: met
    why: Builds SQL data models.
  - text: A postgraduate degree in a quantitative subject
    status: met
    why: MSc Statistics.
  - text: 4+ years working in data analysis
    status: met
    why: Since 2020-10, six years.
  - text: Three years as a line manager
    status: unmet
    why: No staff managed.
  - text: Public speaking at industry events
    status: met
    why: Conference talk in 2025.
  - text: Experience with computer vision
    status: unmet
    why: No evidence.
  - text: Used to presenting to senior leadership
    status: met
    why: Presents monthly to the managing directors.
  - text: Fluent English
    status: met
    why: C1.
  - text: Proficiency in both Python and R
    status: partial
    why: Python only.
  - text: A PhD
    status: unmet
    why: Master's only.
  - text: Experience designing controlled experiments
    status: met
    why: Planned and analysed A/B tests.
  - text: Experience building Looker dashboards
    status: unmet
    why: Tableau is a neighbouring tool.
  - text: Working proficiency in Dutch
    status: unmet
    why: Not listed.
- person: people/marisol-pendry.json
  record_language: en
  advert:
    title: Assistant Headteacher
    language: en
    text: 'Assistant Headteacher


      Saltmarsh Academy is a two-form-entry school by the sea. Governors wish to appoint an assistant head from Easter.


      Person specification:

      - National Professional Qualification for Headship

      - Minibus licence (D1)

      - Evidence of improving pupil outcomes

      - Has spoken at national education conferences

      - Experience as Designated Safeguarding Lead

      - Able to build partnerships with families

      - Able to speak Spanish and French

      - Leadership of a core subject

      - A doctorate in education

      - Secondary school teaching experience

      - Educated to degree level

      - Teaching experience in both Key Stage 1 and Key Stage 2

      - A minimum of seven years in the classroom

      - Experience supporting children with special educational needs

      - QTS


      Return your form to Mr Idris Vaughan, Saltmarsh Academy, Dune Road, Exmouth EX8 2LP, marked SA-AH-03.

      '
  requirements:
  - text: National Professional Qualification for Headship
    status: unmet
    why: Not held.
  - text: Minibus licence (D1)
    status: unmet
    why: Not listed.
  - text: Evidence of improving pupil outcomes
    status: met
    why: Reading 64% to 78%.
  - text: Has spoken at national education conferences
    status: unmet
    why: No talks.
  - text: Experience as Designated Safeguarding Lead
    status: unmet
    why: No evidence.
  - text: Able to build partnerships with families
    status: met
    why: Workshops for parents.
  - text: Able to speak Spanish and French
    status: partial
    why: Spanish only.
  - text: Leadership of a core subject
    status: met
    why: English lead.
  - text: A doctorate in education
    status: unmet
    why: BA and PGCE only.
  - text: Secondary school teaching experience
    status: unmet
    why: Primary only.
  - text: Educated to degree level
    status: met
    why: BA.
  - text: Teaching experience in both Key Stage 1 and Key Stage 2
    status: partial
    why: Key Stage 2 only.
  - text: A minimum of seven years in the classroom
    status: met
    why: Since 2017-09, nine years.
  - text: Experience supporting children with special educational needs
    status: met
    why: Autism and dyslexia.
  - text: QTS
    status: met
    why: Awarded in 2017.
- person: people/tobias-wendlandt.json
  record_language: de
  advert:
    title: Pflegedienstleitung (m/w/d)
    language: de
    text: 'Pflegedienstleitung (m/w/d)


      Das Pflegewerk Boddenland versorgt 160 Menschen im Heim und zu Hause. Zum Frühjahr besetzen wir die Leitung neu.


      Was Sie mitbringen:

      - Mindestens fünf Jahre Berufspraxis in der Pflege

      - Verhandlungssicheres Russisch

      - Beratung von Angehörigen sowie Vergütungsverhandlungen mit Pflegekassen

      - Zusatzqualifikation im Wundmanagement

      - Examen in der Alten- oder Krankenpflege

      - Fahrerlaubnis für Pkw

      - Mindestens zehn Jahre Leitungserfahrung

      - Kenntnisse in der Personaleinsatzplanung

      - Erfahrung in der stationären und der ambulanten Pflege

      - Zertifizierung als Qualitätsauditor

      - Fließend Deutsch und Polnisch

      - Erfahrung im Umgang mit demenziell Erkrankten

      - Fachweiterbildung Intensivpflege und Anästhesie

      - Routine in der täglichen Arbeit mit Medifox

      - Abgeschlossenes Studium des Pflegemanagements


      Wir freuen uns auf Ihre Bewerbung an Frau Gesine Marquardt, Pflegewerk Boddenland gGmbH, Am Hafen 17, 18311 Ribnitz-Damgarten (Kennung PB-2026-31).

      '
  requirements:
  - text: Mindestens fünf Jahre Berufspraxis in der Pflege
    status: met
    why: Since 2018-09, eight years.
  - text: Verhandlungssicheres Russisch
    status: unmet
    why: A1 only.
  - text: Beratung von Angehörigen sowie Vergütungsverhandlungen mit Pflegekassen
    status: partial
    why: Advises relatives, no negotiations.
  - text: Zusatzqualifikation im Wundmanagement
    status: met
    why: Wundexperte ICW.
  - text: Examen in der Alten- oder Krankenpflege
    status: met
    why: State exam in elderly care.
  - text: Fahrerlaubnis für Pkw
    status: met
    why: Class B.
  - text: Mindestens zehn Jahre Leitungserfahrung
    status: unmet
    why: About fourteen months.
  - text: Kenntnisse in der Personaleinsatzplanung
    status: met
    why: Writes rotas.
  - text: Erfahrung in der stationären und der ambulanten Pflege
    status: partial
    why: Residential only.
  - text: Zertifizierung als Qualitätsauditor
    status: unmet
    why: Not held.
  - text: Fließend Deutsch und Polnisch
    status: partial
    why: German only.
  - text: Erfahrung im Umgang mit demenziell Erkrankten
    status: met
    why: Dementia care.
  - text: Fachweiterbildung Intensivpflege und Anästhesie
    status: unmet
    why: Not held.
  - text: Routine in der täglichen Arbeit mit Medifox
    status: unmet
    why: Looked at and rejected.
  - text: Abgeschlossenes Studium des Pflegemanagements
    status: unmet
    why: Vocational training only.
- person: people/hamish-oyelaran.json
  record_language: en
  advert:
    title: Senior UI Engineer
    language: en
    text: 'Senior UI Engineer


      Merrowbank is rebuilding online banking for credit unions, and we need someone who cares about the details members notice.


      Our wish list:

      - Twelve years of JavaScript in industry

      - Skilled in TypeScript and Java

      - GraphQL in production

      - At least three years of professional web development

      - MSc in Human-Computer Interaction

      - You have given a conference talk

      - Has shipped both websites and native mobile apps

      - Previous employment in banking

      - Native-level English and Welsh

      - A bachelor''s degree in computing or similar

      - Experience improving web performance

      - You know how to make sites usable for disabled people

      - Solid Angular experience

      - Commercial React experience

      - Automated testing experience


      Contact Yasmin Corrigan at Merrowbank Ltd, 52 Bothwell Wynd, Glasgow G2 6NU. Please mention MB-UI-14.

      '
  requirements:
  - text: Twelve years of JavaScript in industry
    status: unmet
    why: Five years.
  - text: Skilled in TypeScript and Java
    status: partial
    why: TypeScript only, JavaScript is not Java.
  - text: GraphQL in production
    status: unmet
    why: Decided against it.
  - text: At least three years of professional web development
    status: met
    why: Since 2021-08, five years.
  - text: MSc in Human-Computer Interaction
    status: unmet
    why: BSc only.
  - text: You have given a conference talk
    status: met
    why: Talk in 2026.
  - text: Has shipped both websites and native mobile apps
    status: partial
    why: Websites only.
  - text: Previous employment in banking
    status: unmet
    why: Health and agency work only.
  - text: Native-level English and Welsh
    status: partial
    why: English only.
  - text: A bachelor's degree in computing or similar
    status: met
    why: BSc Software Engineering.
  - text: Experience improving web performance
    status: met
    why: Load time 4.1 to 1.8 seconds.
  - text: You know how to make sites usable for disabled people
    status: met
    why: WCAG 2.2 AA work.
  - text: Solid Angular experience
    status: unmet
    why: React is a neighbouring framework.
  - text: Commercial React experience
    status: met
    why: Current job.
  - text: Automated testing experience
    status: met
    why: Jest and Cypress.
