# yaml-language-server: $schema=../schemas/profile.json
id: zoe-oeztuerk
type: profile
name: Zoë Öztürk
pronouns: she/her
headline:
  en: Data engineering lead
  de: Leiterin Data Engineering
summary:
  en: I build data platforms for logistics and keep them boring. I have twelve years of experience, from nightly batch jobs to streaming forecasts.
  de: Ich baue Datenplattformen für die Logistik. Ich habe zwölf Jahre Erfahrung, von nächtlichen Batch-Jobs bis zu Streaming-Prognosen.
email: zoe@example.org
phone: "+49 40 555 0142"
location: Hamburg
url: https://example.org/zoe
languages:
  - language: {en: German, de: Deutsch}
    fluency: {en: native, de: Muttersprache}
  - language: {en: English, de: Englisch}
    fluency: C2
  - language: {en: Turkish, de: Türkisch}
    fluency: B2
private:
  - phone
