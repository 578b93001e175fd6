from xml.etree import ElementTree

import classy
from classy.model import Document
from classy.render.summary_extract import render_extract


def listed(summary):
    root = ElementTree.fromstring(render_extract(summary).encode())
    return root.attrib, [(each.get("ORDER"), each.get("DID"), each.get("SNO")) for each in root]


def test_a_docsent_keeps_its_numbers(tmp_path):
    path = tmp_path / "41.docsent"
    path.write_text(
        '<DOCSENT DID="41"><BODY><HEADLINE><S SNO="1">Bridge shut</S></HEADLINE><TEXT>'
        '<S SNO="4">The bridge is shut. Buses go round.</S><S SNO="7">Repairs start in June.</S>'
        "</TEXT></BODY></DOCSENT>"
    )
    root, sentences = listed(classy.summarize([path], method="mead", title="Bridge"))
    assert root == {"QID": "Bridge", "COMPRESSION": "2", "SYSTEM": "mead", "LANG": "ENG"}
    assert sentences == [("1", "41", "4"), ("2", "41", "7")]


def test_other_documents_are_numbered_from_one_and_ids_stay_text():
    name = "<a href=\"x\"> & 'b'"
    document = Document(name, "The bridge is shut. Buses go round.\n\nRepairs start in June.")
    summary = classy.summarize([document], known=["Buses go round."], method="lead")
    assert listed(summary)[1] == [("1", name, "1"), ("2", name, "3")]


def test_an_empty_summary_is_an_empty_extract():
    assert listed(classy.summarize(["The bridge is shut."], words=1, method="mead"))[1] == []
