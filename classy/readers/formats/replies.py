"""What a message itself says: not the messages that it quotes, its greeting, its signature or a list's footer."""

import re

_QUOTED = re.compile(r"^[ \t]{0,4}>.*\n?", re.MULTILINE)
# Wrapping can bring the sign for "more than" to the start of a line.
_MORE_THAN = re.compile(r"^([^>\n].*[a-z,]) ?\n(?=>=? ?\d.*\n(?!>))", re.MULTILINE)
_WROTE = "(?:wrote|writes|schreef|schrieb|a[ ]écrit|escribió|escreveu|ha[ ]scritto|skrev|napisał|napsal|пишет|написал)"
_OPENS_CREDIT = r"(?:On|Op|Am|Le|El|Em|Il|Den|Dne|W[ ]dniu|At|Quoting|\d{1,4}[-./]\d\d?[-./]\d{2,4})\b"
# "On Monday, Ida <ida@...> wrote:", which wrapping may spread over three lines.
_CREDIT = re.compile(
    rf"""^[ \t]*(?: {_OPENS_CREDIT} (?=.*\d\d) (?:.{{0,200}}\n){{0,2}}? .{{0,200}}
              (?:{_WROTE}.{{0,100}}|@\S+>)
            | (?P<bare>.{{1,120}} (?:\b{_WROTE}|@\S+>)) )[ ]?:[ \t]*$""",
    re.MULTILINE | re.VERBOSE,
)
_BEFORE_QUOTE = re.compile(r"\s*>")
_FIELD = (
    r"\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Verzonden|Datum|Aan|Onderwerp|Gesendet|An|Betreff|Envoyé|À|Objet"
    r"|Sujet|Pour|Enviado(?: el)?|Para|Asunto|Wysłano|Do|DW|Temat|Inviato|A|Oggetto|Skickat|Sendt|Till?|Ämne|Emne)"
)
_FROM = r"\*?(?:From|Van|Von|De|Da|Od|Fra|Från|От)"
# Outlook quotes nothing: it puts the earlier message's headers, and then that message.
_HEADERS = re.compile(
    rf"^(?:[-_]{{3,}}[^\n]{{0,60}}\n\s*)?(?=(?:{_FIELD}[ \xa0]?:.*\s+){{0,3}}{_FROM}[ \xa0]?:)"
    rf"(?:(?:{_FROM}|{_FIELD})[ \xa0]?:.*\n(?:.*@.*\n|\n(?={_FIELD}[ \xa0]?:))*?){{3,}}(?:.*@.*\n)*",
    re.MULTILINE | re.IGNORECASE,
)
_OF_MAIL = re.compile(r"@|\b(?:Sent|Subject|Verzonden|Onderwerp|Gesendet|Betreff|Objet|Asunto) ?:", re.IGNORECASE)
_ORIGINAL = re.compile(
    r"^ *-{3,} ?(?:Original Message|Reply message|Oorspronkelijk bericht|Ursprüngliche Nachricht) ?-{3,}"
    # GroupWise, then Lotus Notes.
    r"|^>>> .*\d:\d\d.* >>>$|^.*@.*\n\d[\d./-]{7,9} \d\d?:\d\d.*\s+To\b",
    re.MULTILINE | re.IGNORECASE,
)
_FORWARDED = re.compile(
    r"^[> ]*(?:-{2,} ?(?:Forwarded|Doorgestuurd|Weitergeleitete)\b.*|(?:Begin f|F)orwarded message:) *$",
    re.MULTILINE | re.IGNORECASE,
)
_FOOTER = re.compile(
    r"^(?:-- $|-{5,} next part -{5,}|_{20,}\n.* mailing list|-----BEGIN PGP SIGNATURE|diff --git )", re.MULTILINE
)
_CLUTTER = re.compile(
    r"^(?:Sent (?:from my|from Mail|with) [^.\n]{1,40}|Get Outlook for .{1,60}|-----BEGIN PGP SIGNED.*\nHash: .*)$"
    r"| ?<(?:https?://|mailto:|tel:)[^<>\s]*>|\[(?:cid|image):[^\]\n]*\]",
    re.MULTILINE,
)
_GREETING = re.compile(
    r"\A(?:Hi|Hello|Hey|Dear|Good (?:morning|afternoon|evening)|Beste|Hoi|Hallo|Geachte)(?:,? [\w.'’-]+){0,4}?[,:] *\n"
    r"|\A(?:Hi|Hello|Hey|Dear)(?: (?:all|team|everyone|there|[A-Z]\w+))?[.!]? *\n"
)
_SIGN_OFF = re.compile(
    r"^(?:(?:(?:With )?(?:best|kind|warm|many) )?(?:regards|wishes|thanks)|best|cheers|thank you|all the best"
    r"|(?:yours )?(?:sincerely|faithfully)|(?:met vriendelijke )?groet(?:en)?)[,.!]? *\n",
    re.MULTILINE | re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?:\b[a-z]+\b.*){3}[.?!]|^P\.?S\b", re.MULTILINE)
# Below a blank line, a run of plain words or a time is no part of a signature, with or without a full stop.
_AFTERTHOUGHT = re.compile(r"\n[ \t]*\n(?=.*(?:(?: [a-z]+\b){4}|\d:\d\d))")
_DIVIDER = re.compile(r"^--$", re.MULTILINE)
_LONGEST_SIGNATURE = 600


def own_words(body: str, *, is_forward: bool, is_reply: bool = True) -> str:
    """A forwarded message is news to its reader, and stays. So does what a message quotes that answers no other."""
    body = _MORE_THAN.sub(r"\1 ", _CLUTTER.sub("", body) + "\n")
    if not (is_forward or is_reply or _CREDIT.search(body) or _ORIGINAL.search(body)):
        body = re.sub(r"(?m)^> ?(?!>)", "", body)
    marker, earlier = _FORWARDED.search(body), _earlier_message(body)
    if marker and not (earlier and earlier.start() < marker.start()) and (is_forward or ">" not in marker[0]):
        start, end = marker.span()
    elif is_forward and earlier:
        start, end = earlier.span()
    elif is_forward and (quoted := _QUOTED.search(body)):
        start = end = quoted.start()
    else:
        return _tidied(body[: earlier.start()] if earlier else body)
    forwarded = _unquoted(body[end:])
    # One line may announce it, in any language.
    if (headers := _HEADERS.search(forwarded)) and "\n" not in forwarded[: headers.start()].strip():
        forwarded = _unquoted(forwarded[headers.end() :])
    own = _tidied(f"{body[:start]}>" if start == end else body[:start])
    return f"{own}\n\n{own_words(forwarded, is_forward=False)}".strip()


def _unquoted(text: str) -> str:
    text = text.lstrip("\n")
    return re.sub(r"(?m)^> ?", "", text).lstrip() if text.startswith(">") else text


def _earlier_message(body: str) -> re.Match[str] | None:
    """The line or headers below which an earlier message stands without quotation marks."""
    credits = (one for one in _CREDIT.finditer(body) if not one["bare"] and not _BEFORE_QUOTE.match(body, one.end()))
    # "On 3 May 2024, the mayor wrote:" may be the writer's own sentence.
    credit = next((one for one in credits if re.search(r"@|\d:\d\d", one[0])), None)
    # A journey has a From, a To and a Date too.
    headers = next((one for one in _HEADERS.finditer(body) if _OF_MAIL.search(one[0])), None)
    found = filter(None, (headers, _ORIGINAL.search(body), credit))
    return min(found, key=re.Match.start, default=None)


def _tidied(body: str) -> str:
    body = _CREDIT.sub(lambda credit: "" if _BEFORE_QUOTE.match(body, credit.end()) else credit[0], body)
    body = _FOOTER.split(_QUOTED.sub("\n", body), 1)[0].strip() + "\n"
    # A signature's mark may have lost its space, but a bare one may also just divide the text.
    *above, below = _DIVIDER.split(body)
    if above and len(below) < _LONGEST_SIGNATURE and not _SENTENCE.search(below):
        body = "--".join(above)
    body = _DIVIDER.sub("", body)
    body = _GREETING.sub("", body).strip() or body
    for sign_off in _SIGN_OFF.finditer(body, 1):
        # Name, office and address fill the lines below it, up to a postscript or a disclaimer.
        after = _SENTENCE.search(body, sign_off.end(), sign_off.end() + _LONGEST_SIGNATURE)
        end = body.rfind("\n", 0, after.start()) + 1 if after else len(body)
        if afterthought := _AFTERTHOUGHT.search(body, sign_off.end() - 1):
            end = min(end, afterthought.end())
        if sign_off.end() < end <= sign_off.end() + _LONGEST_SIGNATURE:
            body = f"{body[: sign_off.start()]}\n{body[end:]}"
            break
    return re.sub(r"\n\s*\n\s*\n", "\n\n", body).strip()
