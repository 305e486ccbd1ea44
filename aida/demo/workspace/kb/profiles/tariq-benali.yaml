# yaml-language-server: $schema=../schemas/profile.json
id: tariq-benali
type: profile
name: Tariq Benali
pronouns: he/him
headline:
  en: Analytics product manager
  de: Produktmanager Analytics
email: tariq@example.org
location: Lüneburg
languages:
  - language: {en: English, de: Englisch}
    fluency: C2
  - language: {en: French, de: Französisch}
    fluency: {en: native, de: Muttersprache}
