"""Three small records."""

import json

from aida.primitives.career.record.entities import MODELS

TODAY = "--today 2026-12-25"
MIGRATED = "Migrated 420 nightly jobs from Hadoop to Snowflake"
RECORDS = {
    "mara": [
        ("profile", {"name": "Mara Lindqvist", "email": "mara@example.org", "languages": [
            {"language": "English", "fluency": "fluent"}, {"language": "French", "fluency": "A2"}]}),
        ("experience", {"title": "Engineering Manager", "organization": "Kranich Logistics", "start": "2021-03", "achievements": [
            "Lead a team of 11 engineers", MIGRATED, "Wrote a plan for the data platform"]}),
        ("experience", {"title": "Data Engineer", "organization": "Fjordpay", "start": "2017-06", "end": "2021-02",
                        "achievements": ["Evaluated Kubernetes for batch jobs but decided against it", "Mentored 6 engineers"]}),
        ("education", {"title": "M.Sc.", "subject": "Computer Science", "organization": "Lund University", "end": "2012"}),
        ("skill", {"title": "Data", "keywords": ["Kafka", "SQL", "Python"]}),
        ("talk", {"title": "Contracts without tears", "venue": "PyCon DE", "date": "2024"}),
    ],
    "jonas": [
        ("profile", {"name": "Jonas Weidenfeld", "academic_title": "Dr.", "born": "1984-03-14", "birthplace": "Kiel",
                     "image": "foto.png", "address": {"address": "Lindenallee 12", "postalCode": "20259", "city": "Hamburg"}}),
        ("experience", {"title": "Teamleiter", "organization": "Elbwerk AG", "start": "2020-04", "achievements": [
            "Fachliche und disziplinarische Führung von 8 Mitarbeitenden", "Senkung der Abschriften um 12 %",
            "Power BI eingeführt"]}),
        ("education", {"title": "Diplom", "subject": "Mathematik", "organization": "Universität Kiel", "end": "2010"}),
    ],
    "priya": [
        ("profile", {"name": "Priya Okafor", "address": {"countryCode": "US"}}),
        ("education", {"title": "Bachelor of Science", "subject": "Nursing", "end": "2015"}),
        ("education", {"title": "Master of Science", "subject": "Nursing", "start": "2026"}),
        ("certification", {"title": "Registered Nurse, Ohio Board of Nursing"}),
        ("certification", {"title": "BLS"}),
        ("certification", {"title": "ACLS", "expires": "2024"}),
    ],
}  # fmt: skip


def lay_out(space):
    def write(kind, name, fields):
        space.write({f"kb/{MODELS[kind].folder}/{name}.yaml": json.dumps({"id": name, "type": kind, **fields})})
        return name

    for person, ((_, profile), *others) in RECORDS.items():
        write("profile", person, profile)
        for number, (kind, fields) in enumerate(others):
            place = fields.get("organization")
            at = {"organization": write("organization", f"at-{person}-{number}", {"name": place})} if place else {}
            write(kind, f"{person}-{number}", {"people": [person], **fields, **at})


def advert(space, *requirements):
    space.write({"job.txt": "\n".join(["Head of Data", "Requirements", *(f"- {one}" for one in requirements)])})
    return f"--job job.txt {TODAY}"
