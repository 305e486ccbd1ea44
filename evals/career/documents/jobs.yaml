# Invented adverts. `grades` are model-labelled, before any ranking was run: 2 answers a requirement, 1 is related, the rest 0.
- title: Site reliability engineer
  person: nguyen-thi-hoa
  asks: [Experience with incident response, Running containers in production, Monitoring and observability, Terraform]
  grades: {oncall: 2, cluster: 2, dash: 2, ci: 1, latency: 1}
- title: Engineering manager
  person: nguyen-thi-hoa
  asks: [Growing and mentoring engineers, Recruiting for a technical team, Controlling costs, Building a healthy team culture]
  grades: {mentor: 2, hiring: 2, bill: 2, oncall: 1, party: 1}
- title: Security engineer
  person: nguyen-thi-hoa
  asks: [Finding and fixing vulnerabilities in web applications, Knowledge of compliance standards, Authentication, Handling incidents]
  grades: {login: 2, pci: 2, oncall: 2, shop: 1}
- title: Performance engineer
  person: nguyen-thi-hoa
  asks: [Strong C++, Making slow software fast, Tuning database queries]
  grades: {latency: 2, profile: 2, bill: 2, ci: 1, engine: 1}
- title: Clinical educator
  person: amara-osei
  asks: [Teaching clinical staff, Mentoring learners in practice, Developing training material]
  grades: {course: 2, students: 2, records: 1}
- title: Patient safety lead
  person: amara-osei
  asks: [Preventing harm to patients, Infection control, Handling concerns raised by families]
  grades: {falls: 2, audit: 2, families: 2, course: 1}
- title: Head of procurement
  person: jonas-weidlich
  asks: [Vendor management and negotiation, Leading a purchasing team, Experience with ERP systems, Sustainable sourcing]
  grades: {contracts: 2, team: 2, sap: 2, carbon: 2, stock: 1}
- title: Transport manager
  person: jonas-weidlich
  asks: [Scheduling a fleet, Import and export rules, Health and safety at work]
  grades: {routes: 2, customs: 2, forklift: 2, stock: 1, team: 1}
- title: Machine learning engineer
  person: priya-raman
  asks: [Deep learning for text, Deploying models, Predictive modelling, Spark]
  grades: {reviews: 2, serving: 2, churn: 2, tests: 1}
- title: Lecturer in biostatistics
  person: priya-raman
  asks: [University teaching, A record of publications, Attracting research funding, Clinical studies]
  grades: {lectures: 2, papers: 2, grant: 2, trial: 2, tests: 1}
- title: Growth marketer
  person: mateo-ibarra
  asks: [Search engine optimisation, Managing online advertising, Email marketing]
  grades: {search: 2, ads: 2, mail: 2, podcast: 1}
- title: Communications officer
  person: mateo-ibarra
  asks: [Media relations in a crisis, Excellent writing and editing, Organising events]
  grades: {press: 2, stories: 2, editing: 2, fair: 2, search: 1, podcast: 1, mail: 1}
