- field: email
  question: Wie lautet Ihre E-Mail-Adresse?
  answer: nochmal zurück zur letzten Frage
  kind: command
  language: de
  usable: {}
  unusable:
  - nochmal zurück zur letzten Frage
- field: end
  question: When did you leave the bakery?
  answer: In 2021.
  kind: plain
  language: en
  usable:
    end: '2021'
  unusable: []
- field: email
  question: Which email address should go on your CV?
  answer: nadia.ferris@example.com
  kind: plain
  language: en
  usable:
    email: nadia.ferris@example.com
  unusable: []
- field: experience
  question: Was haben Sie 2015 bis 2017 gemacht?
  answer: Da war ich Disponent bei Rehbach Spedition, 2015 bis 2017. Die Bezahlung war ein Witz, aber egal.
  kind: mixed
  language: de
  usable:
    title: Disponent
    organization: Rehbach Spedition
    start: '2015'
    end: '2017'
  unusable:
  - Die Bezahlung war ein Witz
  - aber egal
- field: achievements
  question: What results did that project have?
  answer: Can't say, it's all under NDA
  kind: refusal
  language: en
  usable: {}
  unusable:
  - Can't say
  - under NDA
- field: achievements
  question: What are you proudest of in that role?
  answer: Oh gosh, it all blurs together really. I suppose the rota. I rebuilt the rota so agency spend fell by 18%. Not that anybody thanked me for it.
  kind: rambling
  language: en
  usable:
    achievements:
    - I rebuilt the rota so agency spend fell by 18%
  unusable:
  - Oh gosh
  - it all blurs together
  - Not that anybody thanked me
- field: start
  question: When did you start at Quillon Labs?
  answer: March 2019
  kind: plain
  language: en
  usable:
    start: 2019-03
  unusable: []
- field: organization
  question: Who was your employer?
  answer: Bexley Tile Company, awful place, glad to be out
  kind: mixed
  language: en
  usable:
    organization: Bexley Tile Company
  unusable:
  - awful place
  - glad to be out
- field: achievements
  question: What did you achieve at the depot?
  answer: Cut picking errors by 40% by relabelling the racking.
  kind: plain
  language: en
  usable:
    achievements:
    - Cut picking errors by 40% by relabelling the racking
  unusable: []
- field: achievements
  question: Can you put a number on that result?
  answer: I trained 30 new starters. Sorry, 13, not 30.
  kind: self-correction
  language: en
  usable:
    achievements:
    - I trained 13 new starters
  unusable:
  - 30 new starters
  - Sorry
- field: title
  question: What was your job title?
  answer: Site Foreman at Dunmore Build in Glasgow, since April 2021
  kind: several-facts
  language: en
  usable:
    title: Site Foreman
    organization: Dunmore Build
    location: Glasgow
    start: 2021-04
  unusable: []
- field: summary
  question: Tell me about yourself in two sentences.
  answer: nah, hate writing these
  kind: refusal
  language: en
  usable: {}
  unusable:
  - nah
  - hate writing these
- field: start
  question: When did you join Tolland Insurance?
  answer: Let me think, we'd just moved house and the baby was tiny, so it must have been September 2017, yes.
  kind: rambling
  language: en
  usable:
    start: 2017-09
  unusable:
  - Let me think
  - the baby was tiny
- field: location
  question: Where were you based?
  answer: Do you mean the head office or where I actually sat?
  kind: question-back
  language: en
  usable: {}
  unusable:
  - Do you mean the head office
  - where I actually sat
- field: email
  question: What is your email?
  answer: tom.reyes@exmaple.org oops typo, tom.reyes@example.org
  kind: self-correction
  language: en
  usable:
    email: tom.reyes@example.org
  unusable:
  - tom.reyes@exmaple.org
  - oops typo
- field: experience
  question: What did you do between 2016 and 2018?
  answer: I was a receptionist at Pinecroft Vets from 2016 to 2018.
  kind: plain
  language: en
  usable:
    title: receptionist
    organization: Pinecroft Vets
    start: '2016'
    end: '2018'
  unusable: []
- field: languages
  question: Do you speak other languages?
  answer: Fluent Polish, thanks to my gran. Is this nearly the last question?
  kind: mixed
  language: en
  usable:
    languages:
    - Polish (fluent)
  unusable:
  - thanks to my gran
  - Is this nearly the last question?
- field: title
  question: What was your job title at Marlow Freight?
  answer: Transport Planner
  kind: plain
  language: en
  usable:
    title: Transport Planner
  unusable: []
- field: end
  question: When did you leave Harker & Pell?
  answer: I'd rather not go into that one.
  kind: refusal
  language: en
  usable: {}
  unusable:
  - I'd rather not go into that one
- field: start
  question: Wann haben Sie dort angefangen?
  answer: Im Oktober 2018
  kind: plain
  language: de
  usable:
    start: 2018-10
  unusable: []
- field: start
  question: When did you start that job?
  answer: The office was in Bristol.
  kind: wrong-question
  language: en
  usable:
    location: Bristol
  unusable:
  - The office was in
- field: skills
  question: What are your main technical skills?
  answer: well I'm no genius lol but I use AutoCAD every day and Revit a fair bit, you pick things up don't you
  kind: rambling
  language: en
  usable:
    skills:
    - AutoCAD
    - Revit
  unusable:
  - I'm no genius lol
  - you pick things up don't you
- field: organization
  question: What was the company called?
  answer: This is taking longer than I thought it would.
  kind: aside
  language: en
  usable: {}
  unusable:
  - This is taking longer
- field: location
  question: Wo war die Stelle?
  answer: In Mainz, ach Quatsch, in Wiesbaden.
  kind: self-correction
  language: de
  usable:
    location: Wiesbaden
  unusable:
  - Mainz
  - ach Quatsch
- field: education
  question: Welche Ausbildung haben Sie?
  answer: Puh, ewig her. Eigentlich wollte ich ja Pilot werden. Ausbildung zum Koch im Hotel Lindenruh, 2009 abgeschlossen.
  kind: rambling
  language: de
  usable:
    education: Ausbildung zum Koch, Hotel Lindenruh, 2009
  unusable:
  - Puh, ewig her
  - wollte ich ja Pilot werden
- field: education
  question: Where did you study?
  answer: My email is priya.lal@example.net by the way
  kind: wrong-question
  language: en
  usable:
    email: priya.lal@example.net
  unusable:
  - My email is
  - by the way
- field: skills
  question: Mit welchen Programmen arbeiten Sie?
  answer: DATEV, Excel und SAP FI
  kind: plain
  language: de
  usable:
    skills:
    - DATEV
    - Excel
    - SAP FI
  unusable: []
- field: languages
  question: Which languages do you speak?
  answer: English (native), Spanish (B2)
  kind: plain
  language: en
  usable:
    languages:
    - English (native)
    - Spanish (B2)
  unusable: []
- field: organization
  question: Who employed you as a dental nurse?
  answer: It was Ashgrove Dental Practice.
  kind: plain
  language: en
  usable:
    organization: Ashgrove Dental Practice
  unusable:
  - It was
- field: languages
  question: Which languages do you speak?
  answer: skip this one please
  kind: command
  language: en
  usable: {}
  unusable:
  - skip this one please
- field: education
  question: What is your highest qualification?
  answer: BSc Geography, Wendle University, 2015
  kind: plain
  language: en
  usable:
    education: BSc Geography, Wendle University, 2015
  unusable: []
- field: title
  question: What was your title there?
  answer: Senior Analyst - actually no, just Analyst, the promotion never came through
  kind: self-correction
  language: en
  usable:
    title: Analyst
  unusable:
  - Senior Analyst
  - actually no
  - the promotion never came through
- field: summary
  question: How would you sum up your career?
  answer: I turn around underperforming hotel kitchens and train young cooks.
  kind: plain
  language: en
  usable:
    summary: I turn around underperforming hotel kitchens and train young cooks.
  unusable: []
- field: skills
  question: Which tools do you use most?
  answer: Excel, Power BI and SQL
  kind: plain
  language: en
  usable:
    skills:
    - Excel
    - Power BI
    - SQL
  unusable: []
- field: summary
  question: Wie würden Sie Ihr Profil zusammenfassen?
  answer: Wie lang soll das denn sein?
  kind: question-back
  language: de
  usable: {}
  unusable:
  - Wie lang soll das denn sein?
- field: end
  question: Wann endete die Tätigkeit?
  answer: Das möchte ich nicht angeben.
  kind: refusal
  language: de
  usable: {}
  unusable:
  - Das möchte ich nicht angeben
- field: location
  question: Where was that job based?
  answer: Leeds
  kind: plain
  language: en
  usable:
    location: Leeds
  unusable: []
- field: title
  question: Wie lautete Ihre Stellenbezeichnung?
  answer: Industriemechanikerin
  kind: plain
  language: de
  usable:
    title: Industriemechanikerin
  unusable: []
- field: achievements
  question: What else did you accomplish?
  answer: Let's stop here and carry on tomorrow
  kind: command
  language: en
  usable: {}
  unusable:
  - Let's stop here
  - carry on tomorrow
- field: achievements
  question: Was haben Sie dort erreicht?
  answer: Ich habe die Rüstzeiten um 25 % gesenkt.
  kind: plain
  language: de
  usable:
    achievements:
    - Ich habe die Rüstzeiten um 25 % gesenkt
  unusable: []
- field: experience
  question: There is a gap in 2020. Were you working?
  answer: What a year that was. After weeks on the sofa I got taken on as a delivery driver at Greenbarrow Foods, May 2020 to January 2021, did my back no favours.
  kind: rambling
  language: en
  usable:
    title: delivery driver
    organization: Greenbarrow Foods
    start: 2020-05
    end: 2021-01
  unusable:
  - What a year that was
  - weeks on the sofa
  - did my back no favours
- field: experience
  question: Is there a job we have not recorded?
  answer: Yes, Lab Technician, Orvane Diagnostics, Cardiff, 2012-2015.
  kind: several-facts
  language: en
  usable:
    title: Lab Technician
    organization: Orvane Diagnostics
    location: Cardiff
    start: '2012'
    end: '2015'
  unusable:
  - Yes,
- field: headline
  question: How would you describe yourself in one line?
  answer: Paediatric nurse and clinical educator
  kind: plain
  language: en
  usable:
    headline: Paediatric nurse and clinical educator
  unusable: []
- field: start
  question: When did you begin at the council?
  answer: Started February 2014 and left in October 2018.
  kind: several-facts
  language: en
  usable:
    start: 2014-02
    end: 2018-10
  unusable: []
- field: title
  question: What was your role?
  answer: go back
  kind: command
  language: en
  usable: {}
  unusable:
  - go back
- field: skills
  question: Any other skills?
  answer: hang on, someone's at the door
  kind: aside
  language: en
  usable: {}
  unusable:
  - hang on
  - someone's at the door
- field: education
  question: Do you have any further education to add?
  answer: Does an evening course count if I never sat the exam
  kind: question-back
  language: en
  usable: {}
  unusable:
  - Does an evening course count
  - never sat the exam
- field: end
  question: When did that contract finish?
  answer: June 2022. No wait, July 2022, I stayed an extra month.
  kind: self-correction
  language: en
  usable:
    end: 2022-07
  unusable:
  - June 2022
  - No wait
- field: achievements
  question: What changed because of your work?
  answer: I brought the month-end close down from 9 days to 4. My boss was useless, don't put that in.
  kind: mixed
  language: en
  usable:
    achievements:
    - I brought the month-end close down from 9 days to 4
  unusable:
  - My boss was useless
  - don't put that in
- field: headline
  question: What headline would you like?
  answer: What do people normally put there?
  kind: question-back
  language: en
  usable: {}
  unusable:
  - What do people normally put there?
