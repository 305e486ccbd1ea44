- field: organization
  question: Who did you work for then?
  answer: Fenwright Media. Sorry, I mean Fenwright Publishing.
  kind: self-correction
  language: en
  usable:
    organization: Fenwright Publishing
  unusable:
  - Fenwright Media
  - Sorry, I mean
- field: education
  question: What qualifications do you hold?
  answer: Prefer to leave school stuff off altogether.
  kind: refusal
  language: en
  usable: {}
  unusable:
  - Prefer to leave school stuff off
- field: end
  question: Bis wann waren Sie dort?
  answer: Bis März 2022.
  kind: plain
  language: de
  usable:
    end: 2022-03
  unusable: []
- field: title
  question: What is your current title?
  answer: Quality Inspector, though between us I'm about to hand in my notice
  kind: mixed
  language: en
  usable:
    title: Quality Inspector
  unusable:
  - between us
  - about to hand in my notice
- field: headline
  question: Give me a one-line headline.
  answer: brb, kettle's boiling
  kind: aside
  language: en
  usable: {}
  unusable:
  - brb
  - kettle's boiling
- field: languages
  question: Welche Sprachen sprechen Sie?
  answer: Deutsch (Muttersprache), Türkisch (fließend)
  kind: plain
  language: de
  usable:
    languages:
    - Deutsch (Muttersprache)
    - Türkisch (fließend)
  unusable: []
- field: skills
  question: Which skills should I add?
  answer: next question
  kind: command
  language: en
  usable: {}
  unusable:
  - next question
- field: summary
  question: What should a reader know about you first?
  answer: Land surveyor with ten years on rail and road projects.
  kind: plain
  language: en
  usable:
    summary: Land surveyor with ten years on rail and road projects.
  unusable: []
- field: achievements
  question: What went well in that job?
  answer: Good question! Got the kitchen from a 3 to a 5 hygiene rating. Feel free to make that sound fancier.
  kind: mixed
  language: en
  usable:
    achievements:
    - Got the kitchen from a 3 to a 5 hygiene rating
  unusable:
  - Good question!
  - Feel free to make that sound fancier
- field: experience
  question: Fehlt noch eine Station?
  answer: Ja, Verkäuferin bei Modehaus Wieland von 2011 bis 2014. Sorry, tippe gerade im Zug.
  kind: mixed
  language: de
  usable:
    title: Verkäuferin
    organization: Modehaus Wieland
    start: '2011'
    end: '2014'
  unusable:
  - Sorry
  - tippe gerade im Zug
- field: languages
  question: What languages can you work in?
  answer: Portuguese and English
  kind: plain
  language: en
  usable:
    languages:
    - Portuguese
    - English
  unusable: []
- field: end
  question: When did you finish at the college?
  answer: November 2023
  kind: plain
  language: en
  usable:
    end: 2023-11
  unusable: []
- field: achievements
  question: What impact did you have?
  answer: Does it need to have a number in it?
  kind: question-back
  language: en
  usable: {}
  unusable:
  - Does it need to have a number in it?
- field: education
  question: What did you study?
  answer: MA in Social Work at Carrow University, finished 2018
  kind: plain
  language: en
  usable:
    education: MA in Social Work, Carrow University, 2018
  unusable: []
- field: achievements
  question: Any other successes in that role?
  answer: My cat just walked over the keyboard, sorry about that
  kind: aside
  language: en
  usable: {}
  unusable:
  - My cat just walked over the keyboard
  - sorry about that
- field: location
  question: Where was the role based?
  answer: undo my last answer
  kind: command
  language: en
  usable: {}
  unusable:
  - undo my last answer
- field: email
  question: What is your contact email?
  answer: j.adeyemi@example.com, and I'm based in Reading
  kind: several-facts
  language: en
  usable:
    email: j.adeyemi@example.com
    location: Reading
  unusable:
  - and I'm based in
- field: organization
  question: Which company was that with?
  answer: Northam Optical Ltd
  kind: plain
  language: en
  usable:
    organization: Northam Optical Ltd
  unusable: []
- field: organization
  question: Where do you work now?
  answer: Larkfield Primary in Norwich, as a Teaching Assistant, started September 2022
  kind: several-facts
  language: en
  usable:
    organization: Larkfield Primary
    location: Norwich
    title: Teaching Assistant
    start: 2022-09
  unusable: []
- field: experience
  question: Have we missed any jobs?
  answer: 'One more: Claims Handler with Averly Mutual in York from Jan 2010 to Aug 2013'
  kind: several-facts
  language: en
  usable:
    title: Claims Handler
    organization: Averly Mutual
    location: York
    start: 2010-01
    end: 2013-08
  unusable:
  - One more
- field: skills
  question: Which software do you know?
  answer: Oh and for the earlier one, my title was Duty Manager
  kind: wrong-question
  language: en
  usable:
    title: Duty Manager
  unusable:
  - Oh and for the earlier one
- field: email
  question: What email address should I record?
  answer: who gets to see this
  kind: question-back
  language: en
  usable: {}
  unusable:
  - who gets to see this
- field: experience
  question: What did you do in 2022?
  answer: That's personal and I don't want it on there
  kind: refusal
  language: en
  usable: {}
  unusable:
  - That's personal
  - I don't want it on there
- field: skills
  question: Which programming languages do you use?
  answer: Go, Python and Scala. Hm, take Scala off, I only did a tutorial
  kind: self-correction
  language: en
  usable:
    skills:
    - Go
    - Python
  unusable:
  - Scala
  - I only did a tutorial
- field: skills
  question: Welche Kenntnisse möchten Sie ergänzen?
  answer: Zählt da auch sowas wie Word?
  kind: question-back
  language: de
  usable: {}
  unusable:
  - Zählt da auch sowas wie Word?
- field: start
  question: When did you start?
  answer: honestly no clue, too long ago
  kind: refusal
  language: en
  usable: {}
  unusable:
  - honestly no clue
  - too long ago
- field: achievements
  question: Did anything improve while you were there?
  answer: Hmm, where do I start, the place was chaos. Long story short I set up a text reminder system that cut missed appointments by a quarter. Anyway I'm waffling.
  kind: rambling
  language: en
  usable:
    achievements:
    - I set up a text reminder system that cut missed appointments by a quarter
  unusable:
  - where do I start
  - the place was chaos
  - Long story short
  - I'm waffling
- field: summary
  question: How would you summarise your experience?
  answer: Save what we have and quit.
  kind: command
  language: en
  usable: {}
  unusable:
  - Save what we have and quit
- field: achievements
  question: What was one result of your work there?
  answer: Won back 11 lapsed accounts worth £220k a year
  kind: plain
  language: en
  usable:
    achievements:
    - Won back 11 lapsed accounts worth £220k a year
  unusable: []
- field: achievements
  question: Worauf sind Sie stolz?
  answer: Tja, was soll ich sagen, man macht halt seinen Job. Ich habe ein Einarbeitungsprogramm für 20 Saisonkräfte aufgebaut. Hat mich einige Nerven gekostet.
  kind: rambling
  language: de
  usable:
    achievements:
    - Ich habe ein Einarbeitungsprogramm für 20 Saisonkräfte aufgebaut
  unusable:
  - Tja, was soll ich sagen
  - man macht halt seinen Job
  - einige Nerven gekostet
- field: organization
  question: Bei welchem Arbeitgeber war das?
  answer: Bei der Tannhof Verpackung GmbH
  kind: plain
  language: de
  usable:
    organization: Tannhof Verpackung GmbH
  unusable:
  - Bei der
- field: skills
  question: What are you good at, technically?
  answer: TIG welding, pipe fitting, reading isometric drawings
  kind: plain
  language: en
  usable:
    skills:
    - TIG welding
    - pipe fitting
    - reading isometric drawings
  unusable: []
- field: title
  question: What was your title?
  answer: Sorry, which job are we talking about now?
  kind: question-back
  language: en
  usable: {}
  unusable:
  - which job are we talking about now
- field: headline
  question: What headline fits you?
  answer: Freelance medical illustrator. Too boring? You tell me
  kind: mixed
  language: en
  usable:
    headline: Freelance medical illustrator
  unusable:
  - Too boring?
  - You tell me
- field: location
  question: In which city did you work?
  answer: In Galway.
  kind: plain
  language: en
  usable:
    location: Galway
  unusable: []
- field: headline
  question: Welche Überschrift passt zu Ihnen?
  answer: bitte überspringen
  kind: command
  language: de
  usable: {}
  unusable:
  - bitte überspringen
- field: languages
  question: How good is your French?
  answer: French C1, or rather B2 if I'm honest
  kind: self-correction
  language: en
  usable:
    languages:
    - French (B2)
  unusable:
  - C1
  - if I'm honest
- field: title
  question: What was your position at Selwick Homes?
  answer: I was a Lettings Coordinator.
  kind: plain
  language: en
  usable:
    title: Lettings Coordinator
  unusable:
  - I was a
- field: headline
  question: What should the line under your name say?
  answer: Procurement specialist for food manufacturing
  kind: plain
  language: en
  usable:
    headline: Procurement specialist for food manufacturing
  unusable: []
- field: location
  question: Wo wohnen Sie?
  answer: Geht niemanden was an.
  kind: refusal
  language: de
  usable: {}
  unusable:
  - Geht niemanden was an
- field: start
  question: Seit wann arbeiten Sie dort?
  answer: Seit Mai 2020, nee, stimmt nicht, seit Juni 2020
  kind: self-correction
  language: de
  usable:
    start: 2020-06
  unusable:
  - Mai 2020
  - nee, stimmt nicht
- field: summary
  question: How would you describe your career?
  answer: Never know what to say to these. I help small charities get their finances in order. That's about it really, my sister says I undersell myself.
  kind: rambling
  language: en
  usable:
    summary: I help small charities get their finances in order.
  unusable:
  - Never know what to say
  - That's about it really
  - my sister says
- field: email
  question: How can employers email you?
  answer: Use o.brandt@example.org
  kind: plain
  language: en
  usable:
    email: o.brandt@example.org
  unusable:
  - Use
- field: start
  question: When did the apprenticeship begin?
  answer: 08/2013
  kind: plain
  language: en
  usable:
    start: 2013-08
  unusable: []
- field: education
  question: Welchen Abschluss haben Sie?
  answer: B.Eng. Maschinenbau, Hochschule Ellertal, 2016
  kind: plain
  language: de
  usable:
    education: B.Eng. Maschinenbau, Hochschule Ellertal, 2016
  unusable: []
- field: end
  question: When did you leave Ostler Print?
  answer: It was right after my knee op, and I remember it was freezing at the leaving do, so February 2020 it would be
  kind: rambling
  language: en
  usable:
    end: 2020-02
  unusable:
  - my knee op
  - freezing at the leaving do
- field: experience
  question: What came before your current job?
  answer: Barista at Copper Finch Cafe, 2019 to 2021
  kind: plain
  language: en
  usable:
    title: Barista
    organization: Copper Finch Cafe
    start: '2019'
    end: '2021'
  unusable: []
- field: start
  question: When did you take up that post?
  answer: 2016 I think... scratch that, just checked, January 2017
  kind: self-correction
  language: en
  usable:
    start: 2017-01
  unusable:
  - '2016'
  - scratch that
  - just checked
- field: experience
  question: What were you doing in 2014?
  answer: Ha, you noticed. A mate's dad knew someone so I ended up as a lifeguard at Sandhaven Lido from April 2014 until September 2014, best tan of my life
  kind: rambling
  language: en
  usable:
    title: lifeguard
    organization: Sandhaven Lido
    start: 2014-04
    end: 2014-09
  unusable:
  - Ha, you noticed
  - A mate's dad knew someone
  - best tan of my life
- field: organization
  question: What was the employer's name?
  answer: I left in May 2019.
  kind: wrong-question
  language: en
  usable:
    end: 2019-05
  unusable:
  - I left in
