# Invented people. Each role is [title, employer, start, end, achievements by label]; jobs.yaml grades the labels.
nguyen-thi-hoa:
  profile:
    name: Nguyễn Thị Hoa
    pronouns: she/her
    headline: Software engineer
    summary: Backend engineer with fourteen years in payments. I enjoy hard bugs and write down what I learn.
    email: hoa_nguyen@example.org
    location: Leipzig
    url: https://example.org/~hoa/a_b?x=1&y=2
  degree: [MSc, Computer Science, University of Saalbrück, 2011]
  skills: {Languages: [C++, "C#", Go, SQL], Operations: [Kubernetes, Grafana]}
  roles:
    - [Staff engineer, Paywick, 2022-03, null, {
        latency: "Cut p99 latency of the card API to <40 ms by rewriting the matcher in C++",
        mentor: "I coach four junior developers and review their designs",
        oncall: "Introduced an on-call rota and blameless post-mortems, halving repeat outages",
        pci: "Prepared the evidence for two PCI DSS audits, both passed",
        bill: "Saved $200k a year by removing SELECT * queries from hot_path reports"}]
    - [Senior engineer, Paywick, 2018-06, 2022-02, {
        ledger: "Designed a double-entry ledger that books 9 million transfers a day",
        cluster: "Helped to move 60 services to Kubernetes",
        hiring: "Interviewed 90 candidates and wrote the take-home exercise",
        dash: "Built Grafana dashboards and alerts for settlement delays"}]
    - [Software engineer, Brightloom Games, 2014-01, 2018-05, {
        engine: "Wrote the physics code of a racing game in C#",
        profile: "Profiled the renderer and raised the frame rate from 30 to 60",
        ci: "Shortened the build from 50 minutes to 12 with a shared cache",
        party: "Organised the studio's yearly game jam"}]
    - [Junior developer, Kettle & Rowe, 2011-09, 2013-12, {
        shop: "Maintained the checkout of a web shop",
        login: "Closed an injection hole in the login form and added two-factor sign-in"}]
amara-osei:
  profile:
    name: Amara Osei
    pronouns: they/them
    headline: Ward manager
    summary: I am a registered nurse and I care about safe staffing.
    location: Leeds
  degree: [BSc, Nursing, Wharfe College, 2012]
  skills: {Clinical: [Triage, Wound care, Life support]}
  roles:
    - [Ward manager, St Brannock Hospital, 2020-01, null, {
        rota: "Plan the shifts of 32 nurses on a surgical ward",
        falls: "Reduced patient falls by 40% with hourly rounds",
        budget: "Kept the ward within its £2.1m budget for three years",
        records: "Helped to introduce electronic patient records",
        audit: "Ran monthly hand-hygiene audits"}]
    - [Staff nurse, Aire Valley Clinic, 2012-09, 2019-12, {
        triage: "Assessed up to 60 emergency arrivals a shift",
        students: "Supervised 18 student nurses on placement",
        course: "Wrote and taught a course on resuscitation",
        families: "Resolved complaints from relatives in person"}]
jonas-weidlich:
  profile:
    name: Jonas Weidlich
    pronouns: er/ihm
    headline: {en: Purchasing manager, de: Einkaufsleiter}
    location: Kassel
  degree: [Diplom, {en: Business Administration, de: Betriebswirtschaft}, Hochschule Fuldatal, 2009]
  skills: {Software: [SAP, Excel]}
  roles:
    - [{en: Purchasing manager, de: Einkaufsleiter}, Hessmann Pumpen, 2017-04, null, {
        contracts: {en: "Negotiated contracts with 45 suppliers, saving 12%", de: "Verhandelte Verträge mit 45 Lieferanten und sparte 12 %"},
        team: {en: "I lead six buyers", de: "Ich leite sechs Einkäufer"},
        carbon: {en: "Measured the carbon footprint of purchased steel", de: "Ermittlung des CO2-Fußabdrucks von zugekauftem Stahl"},
        sap: {en: "Moved ordering from paper to SAP", de: "Bestellwesen von Papier auf SAP umgestellt"}}]
    - [{en: Logistics planner, de: Logistikplaner}, Nordhang Spedition, 2009-10, 2017-03, {
        stock: "Lowered inventory by a fifth with better demand forecasts",
        routes: "Planned daily routes for 70 lorries",
        customs: "Handled customs papers for shipments to Switzerland",
        forklift: "Trained warehouse staff in accident prevention"}]
priya-raman:
  profile: {name: Dr. Priya Raman, headline: Data scientist, location: Edinburgh}
  degree: [PhD, Statistics, University of Lothian, 2018]
  skills: {Tools: [Python, R, PyTorch, SQL]}
  roles:
    - [Data scientist, Fernway Retail, 2021-02, null, {
        churn: "Built a model that predicts which customers will leave",
        tests: "Designed 70 A/B tests for the web shop",
        reviews: "Fine-tuned a transformer in PyTorch to sort product reviews",
        board: "Present findings to the board each quarter",
        serving: "Put three models into production behind a REST service"}]
    - [Research fellow, Lothian Health Institute, 2018-09, 2021-01, {
        trial: "Analysed survival data from two cancer trials in R",
        papers: "Published six peer-reviewed papers",
        grant: "Won a £150k research grant",
        lectures: "Lectured on Bayesian methods to 80 students"}]
mateo-ibarra:
  profile: {name: Mateo Ibarra, pronouns: he/him, headline: Marketing manager, location: Valencia}
  degree: [BA, Journalism, Universidad del Turia, 2015]
  skills: {Marketing: [SEO, Copywriting, HubSpot]}
  roles:
    - [Marketing manager, Solvento, 2020-05, null, {
        search: "Tripled visits from Google with 90 how-to articles",
        ads: "Lowered the cost per lead by 35% on paid campaigns",
        mail: "Grew the newsletter to 22,000 subscribers",
        fair: "Ran our stand at four trade fairs",
        brand: "Chose and briefed the agency for a new logo"}]
    - [Reporter, Diario del Puerto, 2015-07, 2020-04, {
        stories: "Wrote 600 stories on local business",
        podcast: "Started a weekly podcast",
        editing: "Edited the copy of five freelancers",
        press: "Acted as spokesman during a printers' strike"}]
sam-thin:
  profile: {name: Sam Thin}
  roles:
    - [Baker, Crumb, 2024, null, {}]
