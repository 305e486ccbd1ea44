# Phrases from the head of a CV's entry, by kind. Model-written, and taken from no CV. `phrases.py` fits the weights to them.
title: >-
  Software Engineer; Senior Backend Developer; Frontend Engineer; Staff Engineer; Principal Architect; Tech Lead; DevOps Engineer;
  Site Reliability Engineer; QA Tester; Scrum Master; Product Owner; Data Scientist; Machine Learning Intern; Summer Intern; Co-op Student;
  SDE II; SWE Intern; Member of Technical Staff; Founder; Co-Founder and CEO; CTO; Chief Financial Officer; VP of Sales; Head of People;
  Managing Director; General Manager; Shift Supervisor; Store Manager; Team Lead; Office Administrator; Executive Assistant; Receptionist;
  Cashier; Barista; Bartender; Waiter; Waitress; Server; Hostess; Line Cook; Sous Chef; Pastry Chef; Baker; Butcher; Dishwasher; Kitchen Porter;
  Crew Member; Sales Associate; Shop Assistant; Merchandiser; Buyer; Account Executive; Key Account Manager; Business Development; Inside Sales;
  Customer Service; Customer Support Agent; Call Centre Operator; Help Desk; Technical Support; IT Support; System Administration;
  Network Technician; Web Development; Software Development; Quality Assurance; Project Management; Marketing and Communications;
  Registered Nurse; Staff Nurse; Midwife; Paramedic; Physician; Surgeon; Resident Doctor; Dentist; Dental Hygienist; Pharmacist; Physiotherapist;
  Caregiver; Care Worker; Social Worker; Counsellor; Psychologist; Veterinarian; Radiographer; Phlebotomist; Medical Scribe; Dietitian;
  Teacher; Substitute Teacher; Teaching Assistant; Graduate Research Assistant; Postdoctoral Fellow; Visiting Scholar; PhD Candidate;
  Doctoral Researcher; Adjunct Faculty; Assistant Professor; Lecturer; Private Tutor; Grader; Lab Demonstrator; Librarian; Archivist; Curator;
  Dean of Students; Principal; Camp Counselor; Nanny; Babysitter; Au Pair; Swim Instructor; Football Coach; Referee; Personal Trainer;
  Accountant; Auditor; Bookkeeper; Controller; Treasurer; Actuary; Underwriter; Bank Teller; Loan Officer; Trader; Quantitative Analyst;
  Investment Banking Analyst; Economist; Statistician; Tax Adviser; Payroll Clerk; Claims Adjuster; Realtor; Estate Agent; Broker;
  Attorney; Solicitor; Paralegal; Law Clerk; Legal Counsel; Policy Advisor; Caseworker; Recruiter; HR Generalist; Talent Acquisition Partner;
  Electrician; Plumber; Carpenter; Welder; Machinist; Mechanic; Painter; Bricklayer; Foreman; Labourer; Landscaper; Gardener; Farmhand; Surveyor;
  Truck Driver; Delivery Driver; Courier; Forklift Operator; Warehouse Operative; Picker and Packer; Stocker; Dispatcher; Janitor; Cleaner;
  Housekeeper; Security Guard; Police Officer; Firefighter; Sergeant; Lieutenant; Infantryman; Pilot; Flight Attendant; Deckhand; Tour Guide;
  Graphic Designer; UX/UI Designer; Art Director; Illustrator; Animator; 3D Artist; Photographer; Videographer; Producer; Sound Engineer; Musician;
  Actor; Copywriter; Content Creator; Journalist; Reporter; Editor in Chief; Translator; Interpreter; Author; Blogger; Social Media Manager;
  Brand Ambassador; Community Organizer; Fundraiser; Event Planner; Volunteer; Mentor; Board Member; Chair; Vice President; Secretary; Captain;
  Trustee; Maintainer; Core Contributor; Developer Advocate; Evangelist; Consultant; Strategist; Freelancer; Owner; Apprentice; Graduate Trainee;
  Internship; Work Placement; Industrial Trainee; Working Student; Thesis Student; Chemist; Biologist; Geologist; Field Technician; Lab Manager;
  Civil Engineer; Mechanical Design Engineer; Draftsman; Inspector; Planner; Supply Chain Coordinator; Operations; Full Stack; Android Developer;
  Penetration Tester; Database Administrator; Solutions Architect; Business Analyst; Game Programmer; Undergraduate Research; Job Title; Position;
  Softwareentwickler; Softwareentwicklerin; Leitende Ingenieurin; Projektleiter; Teamleiterin; Geschäftsführer; Abteilungsleitung; Vorstand;
  Gründerin; Inhaber; Werkstudent; Werkstudentin Marketing; Praktikum; Praktikantin im Vertrieb; Pflichtpraktikum; Schülerpraktikum; Volontariat;
  Studentische Hilfskraft; Wissenschaftliche Mitarbeiterin; Doktorand; Tutorin; Dozent; Lehrerin; Erzieherin; Sozialpädagoge; Betreuer; Nachhilfe;
  Sachbearbeiterin; Bürokauffrau; Industriekaufmann; Bankkaufmann; Buchhalterin; Steuerfachangestellte; Sekretärin; Assistenz der Geschäftsführung;
  Personalreferentin; Einkäufer; Disponent; Lagerist; Kommissionierer; Kraftfahrer; Zusteller; Staplerfahrer; Monteur; Elektroniker; Mechatroniker;
  Schlosser; Tischler; Maler und Lackierer; Maurer; Schweißer; Konstrukteur; Technische Zeichnerin; Bauleiter; Hausmeister; Reinigungskraft;
  Koch; Köchin; Kellnerin; Servicekraft; Bäcker; Kassiererin; Verkaufsberater; Filialleiterin; Aushilfe; Ferienjob; Nebenjob; Kundenberaterin;
  Gesundheits- und Krankenpflegerin; Pflegefachkraft; Assistenzarzt; Oberärztin; Arzthelferin; Rettungssanitäter; Apothekerin; Laborant;
  Rechtsanwältin; Referendar; Redakteur; Mediengestalterin; Grafiker; Übersetzerin; Fachinformatiker Systemintegration; Systemadministrator;
  Webentwicklung; Kundenbetreuung; Vertrieb Innendienst; Qualitätssicherung; Ausbildung zur Hotelfachfrau; Auszubildender; Lehre als Elektriker;
  Zivildienst; Wehrdienst; Freiwilliges Soziales Jahr; Freiberufliche Tätigkeit; Masterand; Abschlussarbeit; Trainer; Schichtführer; Gruppenleiter
employer: >-
  Google; Amazon; Microsoft; Apple; Meta; Netflix; Uber; Airbnb; Stripe; Spotify; Adobe; Oracle; IBM; Intel; Cisco; Salesforce; Dropbox; Twitter;
  Shopify; Palantir; Qualcomm; Samsung Electronics; Sony; Huawei; Tencent; Alibaba Cloud; Infosys; Wipro; Tata Consultancy Services; Cognizant;
  Accenture; Deloitte; KPMG; PwC; Ernst & Young; McKinsey & Company; Capgemini; Goldman Sachs; Morgan Stanley; Wells Fargo; Barclays; HSBC; Citi;
  Capital One; State Farm; Walmart; Target; Costco; Tesco; Sainsbury's; IKEA; Best Buy; Home Depot; Starbucks; McDonald's; Subway; Domino's;
  Marriott; Hilton Hotels; FedEx; UPS; DHL; Boeing; Airbus; Lockheed Martin; General Electric; Ford Motor Company; Toyota; Tesla; SpaceX; Shell;
  Pfizer; Johnson & Johnson; Novartis; Unilever; Procter & Gamble; Nestlé; Nike; Disney; BBC; Reuters; Verizon; AT&T; Vodafone; Ericsson; Nokia;
  NASA; CERN; NHS; UNICEF; Red Cross; Oxfam; Habitat for Humanity; Peace Corps; US Army; Royal Navy; Ministry of Health; Department of Transport;
  City of Leeds; County Council; World Bank; United Nations; Stanford University; University of Toronto; Imperial College London; MIT; ETH Zurich;
  UC Berkeley; Georgia Tech; IIT Bombay; Harbour Community College; Lincoln High School; Oakfield Primary School; Riverside School District;
  MIT Media Lab; Robotics Lab; Vision and Learning Group; Oak Ridge National Laboratory; Centre for Policy Studies; Institute of Physics;
  St Mary's Hospital; Mayo Clinic; Lakeside Medical Center; Sunrise Care Home; Elm Street Dental; Natural History Museum; Public Library;
  Northwind; Contoso; Fabrikam; Acme Corp; Initech; Globex; Hooli; Quillon; Zentrix; Lumora; Brightwell Foods; Kestrel Analytics; Bluefin Software;
  Nimbus Labs; Pixelworks Studio; Redwood Capital; Apex Solutions; Orbit Technologies; Vantage Systems; Summit Consulting; Harbourline Logistics;
  Greenleaf Energy; Silverline Media; Ironbridge Engineering; Northstar Insurance; First National Bank; Oakline Ventures; Tidewater Partners;
  Finch Digital; CodeCraft; DataForge; CloudNine; ShopEasy; PayLane; MediTrack; EduSpark; TechNova; InnoSoft; Webify; Appster; Learnly; Foodr;
  routewise.io; Tinker.ai; bookings.com; Stealth Startup; Self-employed; Self Employed; Freelance; Upwork; Fiverr; Independent; Company Name;
  Smith & Sons; Baker McKenzie; Hartley Law Firm; Joe's Diner; The Golden Lion; Bella Vista Restaurant; Corner Café; Crumbs Bakery; Grand Hotel;
  Valley Farms; Metro Transit Authority; Westside Auto Repair; Peak Fitness; Pinecrest Country Club; Camp Wildwood; Grace Church; Daily Herald;
  Student Union; Chess Society; Robotics Club; IEEE Student Branch; Linux Foundation; Mozilla; Google Summer of Code; Girls Who Code;
  Marrow Pvt. Ltd.; Elbtal Inc.; Kite Design Agency; Delta Construction; Prime Staffing; Atlas Manufacturing; Coastal Realty; Beacon Health;
  Siemens; Bosch; SAP; Daimler; Audi AG; Porsche; Continental; BASF; Bayer; Allianz; Deutsche Bahn; Deutsche Telekom; Deutsche Post; Lufthansa;
  Commerzbank; Sparkasse Köln; Volksbank; Lidl; Rewe; Kaufland; dm-drogerie markt; Zalando; Otto Group; Migros; Swisscom; ÖBB; Thyssenkrupp;
  Technische Universität München; TU Dresden; RWTH Aachen; Universität Wien; Hochschule Bremen; Fraunhofer IIS; Forschungszentrum Jülich; DLR;
  Lehrstuhl für Informatik; Universitätsklinikum Bonn; Charité; Kreiskrankenhaus; Seniorenheim Sonnenhof; Praxis Dr. Weber; Stadtwerke Kiel;
  Stadt Leipzig; Landratsamt; Bundesagentur für Arbeit; Finanzamt; Caritas; Diakonie; Deutsches Rotes Kreuz; Kita Regenbogen; Grundschule am Park;
  Kranich Logistik GmbH; Meier & Söhne KG; Huber Maschinenbau; Autohaus Schmidt; Bäckerei Krause; Kanzlei Vogel; Ingenieurbüro Lang;
  Gasthof zur Linde; Agentur Nordlicht; Weidner Verlag; Sportverein Grün-Weiß e.V.; Elektro Fischer; Spedition Berger; Selbstständig; Musterfirma
place: >-
  London; Manchester; Leeds; Bristol; Edinburgh; Glasgow; Dublin; Cambridge; Oxford; Swindon; Paris; Lyon; Madrid; Barcelona; Lisbon; Rome; Milan;
  Amsterdam; Eindhoven; Brussels; Copenhagen; Stockholm; Oslo; Helsinki; Warsaw; Kraków; Prague; Budapest; Bucharest; Sofia; Athens; Ankara; Kyiv;
  Moscow; Berlin; Hamburg; Munich; Köln; Frankfurt am Main; Stuttgart; Düsseldorf; Leipzig; Dresden; Nürnberg; Bonn; Karlsruhe; Mannheim; Essen;
  Dortmund; Kiel; Ulm; Erlangen; Paderborn; Bad Homburg; Neustadt; Böblingen; Rosenheim; Oldenburg; Sindelfingen; Wien; Graz; Linz; Zürich; Bern;
  Winterthur; Geneva; Bayern; Sachsen; New York; New York City; NYC; Boston; Chicago; Seattle; Los Angeles; San Diego; San Francisco Bay Area;
  Austin; Dallas; Houston; Denver; Portland; Phoenix; Miami; Pittsburgh; Philadelphia; Ann Arbor; Salt Lake City; Springfield; Fairview; Boulder;
  Santa Monica; St. Louis; Fort Worth; Palo Alto; Irvine; Raleigh; Columbus; Washington; California; Texas; Ohio; Michigan; Virginia; Florida;
  New Jersey; Massachusetts; Illinois; North Carolina; CA; NY; TX; WA; MA; IL; ON; BC; NSW; D.C.; Toronto; Vancouver; Montreal; Waterloo; Ontario;
  Mexico City; São Paulo; Buenos Aires; Bogotá; Santiago; Lima; Sydney; Melbourne; Auckland; Tokyo; Seoul; Beijing; Shanghai; Shenzhen; Hong Kong;
  Taipei; Singapore; Jakarta; Manila; Hanoi; Kuala Lumpur; Bangalore; Bengaluru; Chennai; New Delhi; Noida; Gurgaon; Kolkata; Karnataka; Tamil Nadu;
  Dhaka; Lahore; Karachi; Colombo; Kathmandu; Dubai; Riyadh; Tehran; Tel Aviv; Cairo; Casablanca; Tunis; Lagos; Accra; Nairobi; Cape Town;
  Germany; Deutschland; Österreich; Schweiz; France; Spain; Italy; Greece; Romania; Ukraine; Russia; Egypt; Kenya; Pakistan; Bangladesh; Vietnam;
  Indonesia; Philippines; Argentina; Colombia; South Africa; UAE; USA; UK; United States; United Kingdom; India; Syrien; Türkei; Frankreich;
  Austin, TX; Leeds, UK; Berlin, Germany; Pune, India; Portland, Oregon; Toronto, ON; Lyon, France; 10115 Berlin; Remote; Hybrid; On-site; Online;
  Virtual; Work from home; Homeoffice; City; City, State; Location; Ort; Greater Boston Area; Worldwide
person: >-
  Anna Schmidt; James Miller; Priya Sharma; Wei Zhang; Mohammed Ali; Maria García; Olga Ivanova; Kenji Tanaka; Chinedu Okafor; Sophie Dubois;
  Lukas Becker; Emily R. Johnson; Rahul Kumar; Fatima Hassan; Carlos Silva; Nguyen Van An; Min-jun Kim; Giulia Rossi; Piotr Kowalski; Sven Larsson;
  Zoë Öztürk; Tariq Benali; Michael O'Brien; Sarah Cohen; David Thompson; Jane Roe; Max Mustermann; Erika Musterfrau; Ahmed Khan; Ayşe Yılmaz;
  Jonas Weidenfeld; Mara Lindqvist; Robert Baker; Jessica Lee; Arjun Reddy; Sneha Patel; Juan Pablo Torres; Li Na; Dmitri Petrov; Grace Mwangi;
  Thomas van der Berg; Katharina Hoffmann; Kevin Brown; Ashley Davis; Omar Farouk; Isabel Santos; Hannah Clarke; Tyler Cook; Amir Rahimi; Jo Park;
  Venkata Subramanian; Nikos Papadopoulos; Florian Maier; Elena Popescu; Samuel Adeyemi; Chloe Martin; Daniel J. Wright; Yuki Sato; Your Name
other: >-
  Full-time; Part-time; Contract; Permanent; Temporary; Seasonal; Fixed term; Unpaid; 20 hours a week; Vollzeit; Teilzeit; befristet; 6 months;
  Responsibilities; Key achievements; Duties; Highlights; Accomplishments; Description; Technologies used; Tech stack; Projects; Selected work;
  Aufgaben; Tätigkeiten; Schwerpunkte; Erfolge; Verantwortung; Link; Website; Certificate; Demo; Source code; Reference available; Page 2; continued;
  Python; Java; JavaScript; TypeScript; C++; React; Node.js; Django; SQL; PostgreSQL; Docker; Kubernetes; Excel; MATLAB; HTML; CSS; Git; PyTorch;
  Python, SQL, Spark; React, Redux, GraphQL; Java, Spring, Hibernate; AutoCAD and SolidWorks; REST APIs; Agile; CI/CD; Machine Learning;
  Payments Team; Platform Team; Data Platform; Search Infrastructure; Ads Ranking; Cloud Division; Consumer Products; Intensive Care Unit; EMEA;
  Finance Department; Research and Development; Mobile Apps; Computer Vision; Abteilung Einkauf; Bereich Logistik; Fachbereich Elektrotechnik;
  Advisor: Prof. Lee; Supervised by Dr. Weber; with Prof. Anna Roy; Reporting to the CEO; Team of 12; Acquired in 2019; Series B; Fortune 500;
  A fintech startup; Online marketplace for used cars; Leading provider of cloud software; Non-profit for youth education; B2B SaaS; E-commerce;
  Built the sales reports; Developed a web application; Managed a team of five; Responsible for daily operations; Worked on the billing system;
  Designed and implemented new features; Assisted customers; Maintained the database; Led weekly meetings; Handled cash; Taught two classes;
  Improved page load time; Created marketing material; Performed data analysis; Provided technical support; Writing unit tests; Training new staff;
  Preparing food and drinks; Code reviews; Bug fixing; Inventory and ordering; Conducted user research; Promoted twice; Lorem ipsum dolor sit amet;
  Entwicklung von Webanwendungen; Betreuung der Kunden; Erstellung von Angeboten; Planung und Durchführung von Schulungen; Pflege der Datenbank;
  Unterstützung des Teams; Wartung der Anlagen; Mitarbeit an Projekten; Verantwortlich für den Einkauf; Analyse von Messdaten; Warenannahme;
  Organisation von Veranstaltungen; Führung von acht Mitarbeitern; Einführung eines neuen Systems; Bearbeitung von Anfragen; Note 1,7; GPA 3.8
