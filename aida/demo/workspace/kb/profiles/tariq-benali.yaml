# yaml-language-server: $schema=../schemas/profile.json
id: tariq-benali
type: profile
name: Tariq Benali
pronouns: he/him
headline: Analytics product manager
email: tariq@example.org
location: Lüneburg
languages:
  - language: English
    fluency: C2
  - language: French
    fluency: native
