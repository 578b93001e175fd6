import pytest

from classy.language import STEMMERS, load_language
from classy.text.segment.boundaries import sentence_spans


def check(marked, code):
    """`marked` has a bar at each boundary."""
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in sentence_spans(text, load_language(code))]
    assert found == [piece.strip() for piece in marked.split("|")]


@pytest.mark.parametrize(
    "marked",
    [
        "Brask et al. saw birds, e.g. Arctic terns. |They left.",
        "It was made in the U.K. |The U.K. Treasury paid.",
        "Dr. J. A. Wend met Sen. Orr at 9 p.m. Friday. |So did St. John.",
        "The post appeared on X. |Lund replied. |Francis X. Orr did not.",
        "It was cooled to 300 K. |Pressure fell. |In 2019 K. Orr did the same.",
        "See Tex. Penal Code § 22.01 and John iii. 16 on that.",
        "They live on Elm St. |It floods.",
        "He was born in Albany, N.Y. |Voters there like him.",
        "She moved to Provo, Colo. |Neighbours helped. |Calif. Gov. Reed did not.",
        "See Fig. 3 and Vol. II of No. 5. |The answer was no. |Talks ended.",
        "Acme Corp. Chairman Lee resigned from Acme Inc. |He gave no reason.",
        "It cost $3.50 on Jan. 4. |1999 was cheaper.",
        "It shut at dusk.|Guests went to inn.example.com or read notes.Txt.gz there.",
        '"Why?" Ann asked. |"Why not?" |Bob shrugged.',
        '"But I—" |She stopped.',
        "“It broke. |We left.” |(Nobody stayed.) |Rain fell.",
        "The film (Dir. Ott. Berlin, 1950) failed. |It was long.",
        "We waited ... Tom too. |We left . . . |Then it came.",
        "Tides matter.[2] |Winds do too. [3] |So does rain.",
        "Yahoo! Finance fell. |iPhone sales rose.",
        "it rained. |we stayed in. |it was fine",
        "It weighs 4 kilos, or 9 lbs. in all.",
        "At 5 a.m. Mr. Orr took vitamin C. |Doctors came at 6 a.m. |Mr. Orr slept.",
        '"It is over. "',
        "1. Open the lid. |2. Pour.",
        "He said, 'Go.' \" |Nobody moved.",
        "Okay . |so we start ? |yes .",
    ],
)
def test_english(marked):
    check(marked, "en")


@pytest.mark.parametrize(
    "marked",
    [
        "Dhr. A. De Wit sprak o.a. Piet en prof. dr. K. van Dam. |Daarna vertrok hij.",
        "Ik zag Jan. |Piet zag ik op 3 jan. 2020 niet.",
        "Het werd 2 - 1. |,,Dat was mooi. |Echt waar.'' |'s Avonds was er feest.",
        "Er lagen appels, peren enz. |Niemand at ze.",
    ],
)
def test_dutch(marked):
    check(marked, "nl")


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("de", "Dr. Weiß kam am 3. Mai. |„Es regnet. |Wir bleiben\nhier.“ |Dann ging er."),
        ("fr", "M. Roux est là. |« Il pleut. |Nous restons. » |L'hôtel ferme."),
        ("es", "El Sr. Gil llegó. |¿Quién vino? |Nadie \ud800 más."),
        ("ru", "Мост закрыт. |«Идёт ремонт. |Ждите». |Все ушли."),
        ("hi", "पुल बंद है। |काम जारी है।"),
    ],
)
def test_other_languages(code, marked):
    check(marked, code)


@pytest.mark.parametrize("code", STEMMERS)
def test_every_served_language_is_split(code):
    check("Lorem ipsum dolorem? |Amet ipsum lorem?", code)
