import gzip

import pytest

from classy import ClassyError, Document
from classy.readers import load_documents, read_query, sentence_number

AQUAINT = """
<DOC>
<DOCNO> APW20910102.0001 </DOCNO>
<DATE_TIME> 01/02/2091 19:36:00 </DATE_TIME>
<HEADER> w1 &Cx1f; wstm- </HEADER>
<BODY>
<SLUG> BC-FERRY </SLUG>
<HEADLINE> Ferry
returns &QL; </HEADLINE>
By a staff writer
<TEXT>
<P>
   PORT ELM (AP) -- The B&AMP;W ferry sailed 2&AMP;frac12;
miles, in waves < 2 m.
</P>
<ANNOTATION> (STORY CAN END HERE) </ANNOTATION>
<P>
   &UR; Fares are unchanged. &LR; &QL;
</P>
</TEXT>
</BODY>
<TRAILER> AP-NY </TRAILER>
</DOC>
"""
DOCSENT = """<?xml version='1.0'?>
<!DOCTYPE DOCSENT SYSTEM "docsent.dtd">
<DOCSENT DID='{}' LANG='ENG'><BODY>
<HEADLINE><S PAR="1" RSNT="1" SNO="1">Ferry returns</S></HEADLINE>
<TEXT><S PAR='2' RSNT='1' SNO='2'>The ferry
sailed.</S><S PAR='2' RSNT='2' SNO='3'> </S><S PAR='2' RSNT='3' SNO='4'>Fares &amp; times stay.</S></TEXT>
</BODY></DOCSENT>"""


def test_aquaint(read):
    text = "PORT ELM (AP) -- The B&W ferry sailed 2½ miles, in waves < 2 m.\n\nFares are unchanged."
    assert read("APW20910102.0001", AQUAINT) == [Document("APW20910102.0001", text, "Ferry returns", "2091-01-02")]


@pytest.mark.parametrize(
    "body", ["\t  The ferry\nsailed.\n\t  Fares\nstay.", "  The ferry\n  sailed.\n\n  Fares\n  stay."]
)
def test_paragraphs_without_tags(read, body):
    assert read("a", f"<DOC><TEXT>\n{body}\n</TEXT></DOC>")[0].text == "The ferry sailed.\n\nFares stay."


def test_gzipped_gigaword(read):
    stories = """<DOC id="AFP_ENG_20910128.0001" type="story" ><HEADLINE>One</HEADLINE><DATELINE>ELM</DATELINE>
    <TEXT><P>First.</P></TEXT></DOC>
    <DOC id="AFP_ENG_20910128.0002" type="advis" ><TEXT></TEXT></DOC>
    <DOC id="AFP_ENG_20910129.0003" type="multi" ><TEXT>Second.</TEXT></DOC>"""
    expected = [
        Document("AFP_ENG_20910128.0001", "First.", "One", "2091-01-28"),
        Document("AFP_ENG_20910129.0003", "Second.", "", "2091-01-29"),
    ]
    assert read("afp_eng_209101.gz", gzip.compress(stories.encode())) == expected
    assert read("afp.xml", f'<?xml version="1.0"?>\n<DOCSTREAM>{stories}</DOCSTREAM>') == expected


def test_financial_times_and_la_times(read):
    times = """<DOC><DOCNO>FT999-1</DOCNO><DATE>990527\n</DATE><HEADLINE>FT  27 MAY 99 / Ferry returns</HEADLINE>
    <BYLINE>By A WRITER</BYLINE><TEXT>It sailed.</TEXT><PUB>The paper</PUB></DOC>
    <DOC><DOCNO> LA020199-0001 </DOCNO><DATE><P>February 1, 1999</P></DATE><HEADLINE><P>A PHOTO</P></HEADLINE>
    <GRAPHIC><P>The ferry at sea.</P></GRAPHIC></DOC>"""
    assert read("papers", times) == [
        Document("FT999-1", "It sailed.", "Ferry returns", "1999-05-27"),
        Document("LA020199-0001", "The ferry at sea.", "A PHOTO", "1999-02-01"),
    ]


def test_a_cut_file_is_refused(read):
    with pytest.raises(ClassyError, match="line 2: <DOC> is never closed"):
        read("cut", AQUAINT[:300])


def test_declared_entities_are_not_expanded(read, save):
    secret = save("secret.txt", "hidden words")
    declared = f'<!DOCTYPE DOC [<!ENTITY x SYSTEM "{secret.as_uri()}">]><DOC><TEXT>See &x; here.</TEXT></DOC>'
    assert read("a.xml", declared)[0].text == "See &x; here."


def test_a_cluster_gives_its_documents_with_their_sentence_numbers(save, tmp_path):
    save("docsent/41.docsent", DOCSENT.format(41))
    save("deep/er/87.docsent", DOCSENT.format(87))
    cluster = save("ferry.cluster", "<CLUSTER LANG='ENG'><D DID='41' ORDER='2'/><D DID='87' ORDER='1' /></CLUSTER>")
    first, second = load_documents(cluster)
    assert (first.id, second.id, first.title) == ("87", "41", "Ferry returns")
    assert first.text == "The ferry sailed.\n\nFares & times stay."
    assert [sentence_number(first, first.text.index(word)) for word in ("The", "sailed", "Fares")] == [2, 2, 4]
    assert sentence_number(Document("a", "Plain."), 0) is None
    assert len(load_documents(tmp_path)) == 2


def test_a_cluster_names_the_document_that_it_lacks(read):
    with pytest.raises(ClassyError, match=r"a\.cluster: there is no 41\.docsent"):
        read("a.cluster", "<CLUSTER><D DID='41'/></CLUSTER>")


def test_query(save):
    query = "<QUERY QID='Q1'><TITLE> Ferry </TITLE><DESCRIPTION>Why?</DESCRIPTION><NARRATIVE>When?</NARRATIVE></QUERY>"
    assert read_query(save("a.query", query)) == ("Ferry", "Why? When?", "Q1")
    with pytest.raises(ClassyError, match=r"b\.query: not a MEAD"):
        read_query(save("b.query", "Why?"))


def test_kbp_documents_keep_their_id_and_date(read):
    name = "eng-WL-11-174596.LDC2009T13"
    markup = (
        f"<DOC>\n<DOCID> {name} </DOCID>\n<DATETIME> 2008-03-15T09:00:00 </DATETIME><TEXT><P>It shut.</P></TEXT></DOC>"
    )
    assert [(one.id, one.date) for one in read("a.sgm", markup)] == [(name, "2008-03-15")]
