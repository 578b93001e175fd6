import pytest

from classy import Document

EXPECTED = [
    Document("https://example.org/1", "Most został zamknięty.\n\nBuses & cars turn back.", "Q&A", "2026-03-03"),
    Document("feed#2", "Ferry fares rise", "Ferry fares rise"),
]
BODY = "<p>Most został <b>zamknięty</b>.</p><script>x()</script><p>Buses &amp; cars turn back.</p>"
RSS = f"""<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel><title>Post</title>
<description>All the news.</description><item><title>Q&amp;A</title><link>https://example.org/1</link>
<pubDate>Tue, 03 Mar 2026 23:30:00 -0500</pubDate><description>Most…</description>
<content:encoded><![CDATA[{BODY}]]></content:encoded></item>
<item><title>Ferry fares rise</title></item></channel></rss>"""
ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom"><title>Post</title><entry><title>Q&amp;A</title>
<link href="https://example.org/1"/><updated>2026-03-03T23:30:00-05:00</updated>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">{BODY}</div></content></entry>
<entry><title>Ferry fares rise</title><updated>0001-01-01T00:00:00Z</updated></entry></feed>"""


@pytest.mark.parametrize("feed", [RSS, ATOM], ids=["rss", "atom"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1250"])
def test_an_item_is_a_document(read, feed, encoding):
    assert read("feed", f'<?xml version="1.0" encoding="{encoding}"?>{feed}'.encode(encoding)) == EXPECTED


def test_a_declared_entity_is_not_expanded(read):
    feed = (
        '<!DOCTYPE rss [\n<!ENTITY x "Expanded">\n]><rss><item><description>It is &x; shut.</description></item></rss>'
    )
    assert "Expanded" not in read("a.xml", feed)[0].text
