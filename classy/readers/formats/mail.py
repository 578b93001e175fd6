"""Mail: one message (.eml, Maildir) or a mailbox (mbox), a document a message."""

import codecs
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parsedate_tz
from functools import lru_cache
from typing import Any

from classy.errors import ClassyError
from classy.model import Document
from classy.readers.decoding import blaming, check_encoding, decode
from classy.readers.fields import iso_date, one_line
from classy.readers.folders import report_skipped
from classy.readers.formats.replies import own_words

# The standard library's `mailbox` reads only from disk, and also parts at a sentence that opens with "From".
_SEPARATOR = re.compile(rb"^From [^\n]*\n(?=>?[!-9;-~]+:)", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)
# Apple Mail puts the message's length before it, and its own notes after it.
_APPLE_LENGTH = re.compile(rb"(\d{1,10}) *\n")
_REPLY = re.compile(r"(?i)(?:\[[^\]]*\] *)?(?:re|aw|sv|antw|odp|vs|res|r)\d* ?:")
_FORWARD = re.compile(r"(?i)(?:\[[^\]]*\] *|\[)?(?:fwd?|wg|tr|rv|doorst|enc|pd)\d* ?:")
_STUB = re.compile(r"(?i)\bhtml\b|\bbrowser\b")
_LONGEST_STUB = 300
# Programs declare these for whatever Windows gave them.
_CHARSETS = {"us-ascii": None, "utf-8": None, "iso-8859-1": "cp1252", "gb2312": "gb18030", "ks_c_5601-1987": "cp949"}
# Each look at a part's type parses its header anew, which would take most of the time.
_POLICY = policy.default.clone(header_factory=lru_cache(256)(policy.default.header_factory))


def read_mail(name: str, data: bytes, encoding: str | None) -> list[Document]:
    # Saved from an editor, a message may have gained a byte-order mark or blank lines, or be in UTF-16.
    if b"\0" in data[:4]:
        data = decode(data).encode()
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if length := _APPLE_LENGTH.match(data):
        data = data[length.end() :][: int(length[1])]
    first, *others = _SEPARATOR.split(data) if data.startswith(b"From ") else [data]
    messages = [_ESCAPED_FROM.sub(rb"\1", message) for message in others] or [first]
    if len(messages) == 1:
        return list(_documents(messages[0], encoding))
    documents: list[Document] = []
    for number, message in enumerate(messages, 1):
        try:
            with blaming(f"{name}: message {number}"):
                documents += _documents(message, encoding)
        except ClassyError as error:
            report_skipped(error)
    return documents


def _documents(data: bytes, encoding: str | None) -> Iterator[Document]:
    try:
        whole = message_from_bytes(data, policy=_POLICY)
        parts = [part for part in whole.walk() if part.get_content_type() == "multipart/digest"]
        digested: list[Any] = [
            item.get_payload(0) for part in parts for item in part.iter_parts() if item.is_multipart()
        ]
        for message in digested or [whole]:
            yield _document(message, encoding)
    except (RecursionError, IndexError, AttributeError) as error:  # The parser's own, at headers that it cannot take.
        raise ClassyError("not a readable mail message: its headers or parts are damaged") from error


def _document(message: EmailMessage, encoding: str | None) -> Document:
    if message.get_content_subtype() in ("encrypted", "pkcs7-mime", "x-pkcs7-mime"):
        raise ClassyError("the message is encrypted; save it decrypted")
    # As written: the parsed date may fail, and a subject may be in a code page that nothing declares.
    headers = {name.lower(): str(value) for name, value in message.raw_items()}
    subject = headers.get("subject", "")
    if not subject.isascii():
        subject = decode(subject.encode("utf-8", "surrogateescape"), _charset(message) or encoding)
    subject = one_line(str(_POLICY.header_fetch_parse("subject", subject)))
    sent = parsedate_tz(headers.get("date", ""))
    date = iso_date("{:04}-{}-{}".format(*sent) if sent else headers.get("date", ""))
    is_reply = bool(_REPLY.match(subject)) or "in-reply-to" in headers or "references" in headers
    body = "\n\n".join(_bodies(message, encoding))
    text = own_words(body, is_forward=bool(_FORWARD.match(subject)), is_reply=is_reply)
    return Document("", text or ("" if _REPLY.match(subject) else subject), subject, date)


def _bodies(part: Any, encoding: str | None) -> Iterator[str]:
    """The text that a mail program shows. Some programs cut it into several parts, around the pictures."""
    kind = part.get_content_type()
    if part.is_attachment() or (part.get_filename() and kind == "text/plain"):
        return
    if kind == "multipart/alternative":
        versions = filter(str.strip, ("\n\n".join(_bodies(version, encoding)) for version in part.iter_parts()))
        plainest = next(versions, "")
        # "This message needs a program that shows HTML."
        yield next(versions, plainest) if len(plainest) < _LONGEST_STUB and _STUB.search(plainest) else plainest
    elif kind.startswith("multipart/") and part.is_multipart():
        for inner in part.iter_parts():
            yield from _bodies(inner, encoding)
    elif kind in ("text/plain", "text/html"):
        text = decode(part.get_payload(decode=True) or b"", _charset(part) or encoding)
        if kind == "text/html":
            yield _as_plain(text)
        elif str(part.get_param("format")).lower() == "flowed":
            yield _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
        else:
            yield text


def _charset(part: EmailMessage) -> str | None:
    declared = part.get_content_charset()
    try:
        check_encoding(declared)
    except ClassyError:
        return None
    return _CHARSETS.get(declared or "", declared)


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, unless that is quoted."""
    return re.sub(r"(?m)^(?!>|-- $)(.+) \n(?![>\n]) ?", rf"\1{joint}", text)


def _as_plain(page: str) -> str:
    """Quoted paragraphs get the ">" that they would have in plain text."""
    from classy.readers.formats.blocks import drop_hidden, paragraphs, parse_html

    if not page.strip():
        return ""
    tree = parse_html(f"<html>{page}")
    drop_hidden(tree)
    quotes = tree.xpath("//blockquote[@type='cite' or contains(@class, 'quote') or contains(@style, 'border-left')]")
    quoted = {element for quote in quotes for element in quote.iter()}
    return "\n\n".join(
        "> " + block.text.replace("\n", "\n> ") if block.element in quoted else block.text
        for block in paragraphs(tree, line_break="\n")
    )
