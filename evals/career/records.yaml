# Complete records of three invented people: every scored field is filled. The first entity of each is the profile.
ines:
  - {id: ines, type: profile, name: Inês Carvalho, headline: Data analyst, email: ines@example.org, phone: +351 21 555 0142,
     location: Porto, summary: I turn freight data into decisions for planners., links: [{url: "https://example.org/ines"}],
     languages: [{language: Portuguese, fluency: native}, {language: English, fluency: C1}]}
  - {id: lead, type: experience, title: Analytics Lead, organization: Northwind Freight, start: 2022-04, confirmed: 2026-01,
     location: Porto, summary: I run reporting for the fleet., skills: [SQL, dbt],
     achievements: [Cut the monthly close from 9 days to 4, Trained 30 planners in SQL]}
  - {id: analyst, type: experience, title: Data Analyst, organization: "Fabrikam, Inc.", start: 2018-09, end: 2022-03,
     location: Leeds, summary: Sales reports for the northern shops., skills: [Python, Power BI],
     achievements: [Halved the errors in stock forecasts]}
  - {id: clerk, type: experience, title: Dispatch Clerk, organization: Douro Wines, start: "2016", end: 2018-08,
     location: Vila Real, summary: I planned the day's deliveries., skills: [Excel], achievements: [Saved 12% of fuel]}
  - {id: degree, type: education, title: MSc, subject: Statistics, organization: University of Aveiro, start: "2014", end: "2016"}
  - {id: talk, type: talk, title: Empty miles, venue: Freight Days, date: 2024-05}
tobias:
  - {id: tobias, type: profile, name: Tobias Okafor, headline: Intensive care nurse, email: t.okafor@example.net,
     phone: 0221 555 0188, location: Köln, summary: Twelve years at the bedside and four leading a ward.,
     links: [{url: example.net/okafor}], languages: [{language: German, fluency: native}, {language: Igbo, fluency: basic}]}
  - {id: ward, type: experience, title: Ward Manager, organization: St. Ursula Hospital, start: 2021-10, confirmed: 2026-01,
     location: Köln, summary: Rotas and training for a ward of 14 beds., skills: [Rota planning, Wound care],
     achievements: [Brought staff turnover down from 22% to 9%]}
  - {id: nurse, type: experience, title: Staff Nurse, organization: Rheinklinik, start: 2013-04-15, end: 2021-09,
     location: Bonn, summary: Care of ventilated patients., skills: [Ventilation], achievements: [Mentored 18 trainees]}
  - {id: training, type: education, title: Diploma, subject: Nursing, organization: Rhine Nursing School, start: 2010-04, end: 2013-03}
  - {id: course, type: certification, title: Advanced Life Support, venue: Resuscitation Guild, date: "2023"}
mei:
  - {id: mei, type: profile, name: 林美, headline: Embedded developer, email: mei@example.com, phone: (206) 555-0107,
     location: "Seattle, WA", summary: I write firmware that runs for years on one battery.,
     links: [{url: "https://example.com/mei"}], languages: [{language: Mandarin, fluency: native}]}
  - {id: staff, type: experience, title: Staff Engineer, organization: Contoso Sensors, start: 2023-01, confirmed: 2026-01,
     location: remote, summary: The radio stack of every product., skills: [C++, Rust], achievements: [Doubled battery life]}
  - {id: senior, type: experience, title: Senior Engineer, organization: Contoso Sensors, start: 2020-06, end: 2022-12,
     location: "Tacoma, WA", summary: Boot loaders and updates., skills: [C], achievements: ["Updated 40,000 meters in the field"]}
  - {id: tools, type: experience, title: Tools Developer, organization: Litware, start: 2018-02, end: 2020-05,
     location: Taipei, summary: Test rigs for the factory., skills: [C#, .NET], achievements: [Cut test time by 35%]}
  - {id: intern, type: experience, title: Intern, organization: Adatum Labs, start: 2017-07, end: 2018-01,
     location: Hsinchu, summary: Drivers for a camera., skills: [Linux], achievements: [Fixed 11 driver faults]}
  - {id: bachelor, type: education, title: BSc, subject: Electrical Engineering, organization: Harbour University,
     start: 2013-09, end: 2017-06}
  - {id: kit, type: project, title: Tinyboot, summary: A boot loader in 4 KiB., start: "2021", end: "2022"}
  - {id: paper, type: publication, title: Sleeping radios, venue: Embedded Quarterly, date: 2024-11}
