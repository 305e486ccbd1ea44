from aida.sources.resumes.lines import Line
from aida.sources.resumes.withholding import withhold


def test_a_date_beside_the_name_is_withheld_alone_and_is_no_street():
    withheld = withhold([Line("Ada Quill June 12, 1982"), Line("Kiln Lane 84"), Line("ada@example.org")])
    assert withheld.texts == ["Ada Quill [withheld]", "[withheld]", "[withheld]"]
    assert withheld.fields == {"email": "ada@example.org", "address": {"address": "Kiln Lane 84"}}
    assert withheld.unplaced == ["June 12, 1982"]
