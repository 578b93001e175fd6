from email.message import EmailMessage

import pytest

from classy import ClassyError, Document

NEWS = "We’ve signed the lease for the café, and the landlord hands over the keys on Friday."
OLD = "Is there any news of the lease?"
HEADERS = (
    "From: Ida <ida@example.org>\nSubject: {}\nDate: Tue, 3 Mar 2026 23:30:00 -0500\nMessage-ID: <1@example.org>\n"
)


def plain(body, subject="Lease", more=""):
    return f"{HEADERS.format(subject)}{more}\n{body}\n"


def composed(subject="Lease", **content):
    message = EmailMessage()
    message["From"], message["Subject"], message["Date"] = "ida@example.org", subject, "Tue, 3 Mar 2026 23:30:00 -0500"
    message.set_content(NEWS, **content)
    return message


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
@pytest.mark.parametrize("transfer", ["quoted-printable", "base64", "8bit"])
@pytest.mark.parametrize("name", ["a.eml", "1700000000.host", "a.txt"])
def test_a_message_is_decoded_without_headers_or_attachments(read, charset, transfer, name):
    message = composed("Café lease", charset=charset, cte=transfer)
    message.add_alternative(f"<p>{NEWS}</p>", subtype="html")
    message.add_attachment("The small print.", filename="lease.txt")
    assert read(name, message.as_bytes()) == [Document(name, NEWS, "Café lease", "2026-03-03")]


@pytest.mark.parametrize(
    "body",
    [
        f"{NEWS}\n\nOn Mon, 2 Mar 2026 at 10:00, Tom Orr <\ntom@example.org> wrote:\n\n> {OLD}\n>> Older.",
        f"On 02/03/2026 10:00, Tom Orr wrote:\n> {OLD}\n{NEWS}",
        f"Tom Orr <tom@example.org> writes:\n\n> {OLD}\n\n{NEWS}",
        f"{NEWS}\n\nAm 02.03.2026 um 10:00 schrieb Tom Orr:\n> {OLD}",
        f'{NEWS}\n\nOn 2/3/26, 10:00, "Tom Orr" <tom@example.org> wrote:\n\n    {OLD}',
        f"{NEWS}\n\n-----Original Message-----\nFrom: Tom\n\n{OLD}",
        f"{NEWS}\n\n{'_' * 32}\nFrom: Tom Orr\nSent: Monday, March 2, 2026\nTo: Ida\nSubject: Lease\n\n{OLD}",
        f"{NEWS}\n\nVan: Tom Orr\nVerzonden: maandag 2 maart\nAan: Ida\nOnderwerp: Huur\n\n{OLD}",
        f"Hi Tom,\n{NEWS}\n\nKind regards,\nIda Lund\nHarbour Office | +1 555 0100",
        f"{NEWS}\n-- \nIda Lund runs the harbour.",
        f"{NEWS}\n\nSent from my iPhone",
    ],
)
def test_only_the_writers_own_words_are_kept(read, body):
    assert read("a.eml", plain(body, "Re: Lease"))[0].text == NEWS


@pytest.mark.parametrize(
    "body",
    [
        "On 3 May 2024, the mayor wrote:\n\nThe pier is safe.",
        "The plan changed.\n\nThanks\nto Tom we can open on Friday after all.",
        "The van goes\nFrom: the north depot\nTo: the pier\nand back.",
        "The ferry runs.\n\nFrom: Tolby\nTo: Norby\nDate: 4 May\n\nBook early.",
    ],
)
def test_lookalikes_are_kept(read, body):
    assert read("a.eml", plain(body))[0].text == body


@pytest.mark.parametrize(
    "forwarded",
    [
        f"---------- Forwarded message ---------\nFrom: Tom\nDate: Mon\nSubject: Lease\nTo: Ida\n\n{NEWS}",
        f"> Begin forwarded message:\n>\n> From: Tom\n> Subject: Lease\n> Date: Mon\n> To: Ida\n>\n> {NEWS}",
        f"From: Tom\nSent: Monday\nTo: Ida\nSubject: Lease\n\n{NEWS}",
    ],
)
def test_a_forwarded_message_is_news(read, forwarded):
    assert read("a.eml", plain(f"See below.\n\n{forwarded}", "Fwd: Lease"))[0].text == f"See below.\n\n{NEWS}"


@pytest.mark.parametrize(
    "quote",
    [
        f'<div>On Mon, 2 Mar 2026, Tom wrote:<br></div><blockquote class="gmail_quote"><p>{OLD}</p></blockquote>',
        f"<hr><div><b>From:</b> Tom<br><b>Sent:</b> Mon<br><b>To:</b> Ida<br><b>Subject:</b> Lease</div><p>{OLD}</p>",
    ],
)
def test_html_only(read, quote):
    page = f'<div style="display:none">Preview.</div><div>{NEWS}</div>{quote}'
    assert read("a.eml", plain(page, more="Content-Type: text/html; charset=utf-8\n"))[0].text == NEWS


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_mailbox_gives_a_document_a_message(read, newline, caplog):
    messages = [
        plain("It opens.\n\nFrom May it shuts.\n>From June it opens."),
        plain("hQEMA", more="Content-Type: multipart/encrypted\n"),
        plain(f"> {OLD}", "Re: Lease"),
        plain("", "The pier is shut today"),
    ]
    mailbox = "".join(f"From ida@example.org Tue Mar  3 09:00:00 2026\n{message}\n" for message in messages)
    assert [(one.id, one.text) for one in read("Inbox", mailbox.replace("\n", newline))] == [
        ("Inbox#1", "It opens.\n\nFrom May it shuts.\nFrom June it opens."),
        ("Inbox#2", "The pier is shut today"),
    ]
    assert "message 2: the message is encrypted" in caplog.text


def test_flowed_lines_are_joined(read):
    more = "Content-Type: text/plain; format=flowed; delsp=yes\n"
    assert read("a.eml", plain("The land \nlord has  \nsigned.", more=more))[0].text == "The landlord has signed."


def test_a_memo_is_text_and_a_bare_quotation_is_nothing(read):
    memo = "From: The mayor\nSubject: The pier\n\nIt is shut."
    assert read("memo.txt", memo)[0].text == memo
    with pytest.raises(ClassyError, match="no text"):
        read("a.eml", plain(f"> {OLD}", "Re: Lease"))


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        (f"{NEWS}\n\n--\n\nThe second item is the ferry, which stops on Sunday.", "The second item is the ferry"),
        ("Here are the new times.\n\nThanks\n\nMonday 9:00 Tolby", "Monday 9:00 Tolby"),
        (f"{NEWS}\n\nThanks,\nIda\n\nUpdate: the date has moved to Monday", "moved to Monday"),
        ("The new contract says:\n\n> No boat may moor after ten.\n\nPlease obey it.", "\nNo boat may moor"),
        ("Any crack that is\n> 5 mm wide must be filled.", "that is > 5 mm wide"),
    ],
)
def test_the_writer_s_own_text_is_never_lost(read, body, kept):
    assert kept in read("a.eml", plain(body))[0].text


@pytest.mark.parametrize(
    "opening",
    [
        "    On Monday, March 2, 2026 at 09:00:00 AM EST, Tom <tom@example.org> wrote:  \n ",
        "Od: Tom <tom@example.org>\nWysłano: poniedziałek, 2 marca 2026 09:00\nDo: Ida\nTemat: Lease\n",
        ">>> Tom <tom@example.org> 3/2/2026 9:00 AM >>>",
        "Tom Orr/Tolby/Pier@PIER\n03/02/2026 09:00 AM\n\nTo\nIda\n\nSubject\nLease\n",
    ],
)
def test_an_earlier_message_without_quotation_marks_goes(read, opening):
    assert read("a.eml", plain(f"{NEWS}\n\n{opening}\n{OLD}", "Re: Lease"))[0].text == NEWS
