import random
import textwrap

import pytest

from classy.language import load_language
from classy.model import Document, Use
from classy.readers.contents import LONGEST_SENTENCE
from classy.text.segment import matched_quotes, segment
from classy.text.segment.classify import is_entry

STORY = [
    "The harbour board met Mayor Ida Lund on Friday -- a week late -- to discuss the cracked North Pier.",
    "Engineers from Tolby Marine told The Evening Post that 14 piles must be replaced by Dr. Wend's crew.",
    '"We cannot wait for another winter," Lund said.',
    "Work starts in May.",
]


def sentences_of(text, code="en"):
    return segment(Document("story", text), load_language(code))


def selectable(text, code="en"):
    return [sentence.text for sentence in sentences_of(text, code) if sentence.use == Use.SELECT]


@pytest.mark.parametrize("separator", [" ", "\n", "\r\n", "\n\n", " \n \n ", "\n\t"])
def test_line_ends_between_sentences_make_no_difference(separator):
    assert selectable(separator.join(STORY)) == STORY


@pytest.mark.parametrize("line_end", ["\n", " \r\n"])
def test_wrapping_makes_no_difference(line_end):
    for width in range(35, 121):
        assert selectable(line_end.join(textwrap.wrap(" ".join(STORY), width))) == STORY, width


@pytest.mark.parametrize("headline", ["Pier to be rebuilt", "Will the Pier Survive?", "Board Seeks Help From U.S."])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("width", [70, 999])
def test_headline(headline, gap, width):
    first, *rest = sentences_of(headline + gap + textwrap.fill(" ".join(STORY), width))
    assert (first.text, first.use, first.heading) == (headline, Use.STATISTICS, True)
    assert [sentence.text for sentence in rest] == STORY


def test_an_attribution_on_the_next_line_stays_with_its_quotation():
    assert selectable('"We cannot wait for another winter,"\nLund said.') == [STORY[2]]


def test_a_head_of_several_lines():
    found = sentences_of(f"Pier to be rebuilt\nBy Ida Lund\nTOLBY (AP) - {STORY[0]}\n{STORY[3]}")
    assert [sentence.use for sentence in found] == [Use.STATISTICS, Use.IGNORE, Use.SELECT, Use.SELECT]
    assert found[2].text == STORY[0]


def test_subheading_between_single_line_ends():
    found = sentences_of(f"{STORY[0]}\nWhat comes next\n{STORY[1]}")
    assert [(sentence.heading, sentence.paragraph) for sentence in found] == [(False, 0), (True, 1), (False, 2)]


@pytest.mark.parametrize(
    "lines", [["Cancelled"], ["Frost ruined the crop"], ["the pier is shut", "buses run late", "the ferry is full"]]
)
@pytest.mark.parametrize("separator", ["\n", "\n\n"])
def test_unpunctuated_text_is_selectable(lines, separator):
    assert selectable(separator.join(lines)) == lines


@pytest.mark.parametrize("markers", [("-", "-"), ("*", "*"), ("•", "•"), ("1.", "2."), ("a)", "b)")])
def test_list_items(markers):
    text = "The board agreed to:\n{} shut the pier\n{} hire two divers".format(*markers)
    assert selectable(text) == ["shut the pier", "hire two divers"]


def test_a_sentence_goes_on_over_a_page_break_and_a_hyphen():
    text = "The harbour board will replace the old and badly\n\ncracked piles in mid-\nwinter."
    assert selectable(text) == ["The harbour board will replace the old and badly cracked piles in mid-winter."]


@pytest.mark.parametrize(
    "dateline",
    ["TOLBY (AP) -- ", "PORT NORBY, Ore. _ ", "TOLBY, March 5 (Xinhua) - ", "Tolby (Reuters) - ", "ST. ORREL — "],
)
def test_dateline_lies_outside_the_sentence(dateline):
    (sentence,) = sentences_of(dateline + "Work starts in May.")
    assert (sentence.text, sentence.start) == ("Work starts in May.", len(dateline))


@pytest.mark.parametrize(
    "debris",
    [
        "By Ida Lund",
        "BY IDA LUND and TOM ORR",
        "EDITOR'S NOTE: This story has changed. It named the wrong pier.",
        "(Ida Lund writes for the Evening Post. She lives in Tolby.)",
        "Tom Orr contributed to this report.",
        "Photo: The pier at dawn.",
        "Copyright 2020 Evening Post. All rights reserved.",
        "Ida Lund can be reached at ida@example.com.",
        "Harbour board: https://example.com/board",
        "Piles 1,200 1,150 +50",
        "(il-to)",
        "* * *",
    ],
)
def test_debris_is_ignored(debris):
    found = sentences_of("\n\n".join([*STORY, debris]))
    assert [sentence.text for sentence in found if sentence.use != Use.IGNORE] == STORY


@pytest.mark.parametrize(
    "text",
    [
        "By Easter Monday, the pier had gone.",
        "IBM -- Europe's largest supplier -- won the contract.",
        "MYTH - Salt water preserves steel.",
        "Residents can report cracks at www.example.com or on 555-010-0199.",
        "Optional trim packages cost more.",
        "Photos by Ida Lund show the crack.",
        "Ida Lund is a writer who saw the pier fall.",
        "Scores were 12, 14, 9 and 11.",
    ],
)
def test_lookalikes_are_kept_whole(text):
    assert selectable(f"{text}\n\n{text}") == [text, text]


def test_dutch_newswire():
    text = "Door Ida de Wit\n\nDEN HELDER (ANP) - De pier is dicht. ,,Het kan niet anders'', zei ze.\n\nFoto: ANP"
    assert selectable(text, "nl") == ["De pier is dicht.", '"Het kan niet anders", zei ze.']


def test_typewriter_marks():
    assert selectable("``It is `safe' _ for now,'' she said.") == ["\"It is 'safe' -- for now,\" she said."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("“It broke. We ran. It sank.” Rain fell.", ["“It broke.”", '"We ran."', "“It sank.”", "Rain fell."]),
        (
            '"It broke. We ran," Al said, "fast. Very fast."',
            ['"It broke."', '"We ran," Al said, "fast."', '"Very fast."'],
        ),
        ('"It broke. We ran.\n\n"It sank," Al said.', ['"It broke."', '"We ran."', '"It sank," Al said.']),
        ("‘It broke. It’s gone,’ Al said. Rain fell.", ["‘It broke.’", "‘It’s gone,’ Al said.", "Rain fell."]),
        ('The 9" pipe broke. "The 6" pipe held," Al said.', ['The 9" pipe broke.', '"The 6" pipe held," Al said.']),
        ('It was "big. Rain fell. Al said "no" twice.', ['It was "big."', "Rain fell.", 'Al said "no" twice.']),
    ],
)
def test_quotation_marks_are_matched(text, expected):
    assert [matched_quotes(one.text) if one.partial_quote else one.text for one in sentences_of(text)] == expected


def test_transcript():
    text = (
        'Grad A: {vocalsound} It \'s a T_V_ , right ? I said " Stop . " Yes {gap} .\n\n'
        "Ms. Ida Lund (Tolby, Lib.): We need two.\nBoth are cheap.\n\nGrad A: {vocalsound}"
    )
    found = [one for one in sentences_of(text) if one.use == Use.SELECT]
    assert [(one.speaker, one.text) for one in found] == [
        ("Grad A", "It's a TV, right?"),
        ("Grad A", 'I said "Stop."'),
        ("Grad A", "Yes."),
        ("Ms. Ida Lund", "We need two."),
        ("Ms. Ida Lund", "Both are cheap."),
    ]
    assert text[found[3].start : found[3].end] == "We need two."


def test_labels_that_do_not_recur_are_no_speakers():
    lines = ["Cost: It is high.", "Risk: It is low.", "Time: It is short."]
    assert selectable("\n".join(lines)) == lines


def test_an_endless_sentence_is_passed_over_with_a_note(caplog):
    assert selectable("It began.\n\nAnd " + "on.x " * (LONGEST_SENTENCE // 4)) == ["It began."]
    assert "story: skipped the sentence at line 3: it is over the limit of 50,000" in caplog.text
    assert len(selectable("on and on\n" * 9000)) == 9000


@pytest.mark.parametrize("code", ["en", "nl", "de"])
def test_random_text_keeps_its_words_in_order(code):
    pieces = [
        *" \n.?!\"'`,()“”—_*:…",
        " ",
        " ",
        ". ",
        "\n\n",
        "\r\n",
        "\xa0",
        "\x1c",
        "pier",
        "The",
        "Dr",
        "Li: ",
        "{x}",
    ]
    generator = random.Random(1)
    for _ in range(1500):
        text = "".join(generator.choices(pieces, k=generator.randrange(40)))
        position = 0
        for sentence in sentences_of(text, code):
            original = text[sentence.start : sentence.end]
            assert position <= sentence.start < sentence.end <= len(text)
            assert original == original.strip()
            assert "pier" not in text[position : sentence.start]
            assert original.count("pier") == sentence.text.count("pier")
            position = sentence.end
        assert "pier" not in text[position:]


def test_recurring_labels_of_a_log_name_no_speaker():
    text = (
        "Update: The ferry stopped.\n\nStatus: The pier is shut.\n\nUpdate: Buses are running.\n\nStatus: All is calm."
    )
    assert {sentence.speaker for sentence in segment(Document("log", text), load_language("en"))} == {""}


@pytest.mark.parametrize(
    "text",
    [
        "The act, Pub. L. No. 101-336, 104 Stat. 327, was cited.|It applies.",
        "See Brandt, 12 Harv. L. Rev. 193 (1890).|It stands.",
        "It rests on Tex. Bus. & Com. Code § 17.46 and Fed. R. Civ. P. 12.|Both apply.",
        "See Acme Indus. Corp. v. Orr, 45 Cal. App. 4th 112.|We agree.",
        "He read Matt. 5:3 and Wisd. 3:1 aloud.|Lund sat.",
        "It appeared in Am. J. Epidemiol. 12, 44 (2002).|Others followed.",
        "Wheat cv. Marlen and Fusarium f. sp. Cubense were grown.|Both died.",
        "We chose plan B.|Smith objected.",
        "They moved to hangar D.|Mechanics followed.",
        "The firm posted on X.|Users replied.",
        "It was written by J. Baker and Mary T. Fields.|They left.",
        "They went to Rome.|Fig. 3 shows the route.",
        "It opened on 5 May.|200 people came.",
        "They met Orr.|J. R. Lund left.",
        "It ran 5 km.|Lund won.",
    ],
)
def test_citations_and_one_letter_names(text):
    assert selectable(text.replace("|", " ")) == text.split("|")


@pytest.mark.parametrize(
    "written",
    [
        "Work starts in May.[12 14 15 18]",
        "- Work starts in May. (4be91c0)",
        "- Work starts in May (4be91c0).",
        "* 4be91c0 Work starts in May.",
        "PIER-WORK -- TOLBY, Ore. -- Work starts in May.",
        "Q: When does it start?\nA: Work starts in May.",
        "Q. When?\n\nA. Work starts in May.",
        "Work starts in May. The board also said that the […]",
        "Work starts in May. The post Pier news appeared first on Tolby Post.",
        "Work starts in May. (Lund, Tolby Evening Post).",
        "Work starts in May.\n\nPIER-PROFILE -- A look at the pier. Who built it?",
        "Work starts in May.\n\nThis e-mail and its attachments are confidential. Do not copy them.",
        "Work starts in May.\n\nLund, I., & Orr, T. (2019). Why the piles of old piers crack. Piers, 4(2), 1-9.",
        "Work starts in May.\n\nReferences\n\nIda Lund. 2019. Why piles crack.\n\nTom Orr. Piers. Tolby, 2020.",
        "Work starts in May.\n\nIda Lund and Tom Orr. 2020. Why piles crack. In Proceedings of PIER, pages 1-9.",
        'Work starts in May.\n\n[2] I. Lund and T. Orr, "Why piles crack," in Proc. PIER, 2020, pp. 1-9.',
        "Work starts in May.\n\nWe use cookies to count our visitors. You can refuse them.",
        "Work starts in May.\n\nThis site uses cookies.\n\nBy continuing, you agree to our privacy policy.",
    ],
)
def test_only_the_news_can_be_selected(written):
    assert selectable(f"{STORY[0]}\n\n{written}") == [STORY[0], STORY[3]]


@pytest.mark.parametrize(
    "paragraphs",
    [
        [STORY[0], "A. Lund signed it."],
        ["The firm was fined because its website uses cookies without consent.", "It will appeal."],
        ["Most users accept cookies without reading the notice.", STORY[0]],
        [STORY[0], "A review of 40 piers supports the plan."],
        [STORY[0], "Lund, a mayor since 2019, signed it."],
        ["This privacy policy covers our site.", "We use cookies to count our visitors."],
        [*STORY[:3], "We use cookies to count our visitors.", *STORY[:3]],
        ["Road: Mill Lane; State: shut.", "Road: Corn Bridge; State: open.", "Pier: North; State: shut."],
    ],
)
def test_lookalike_paragraphs_are_kept(paragraphs):
    assert selectable("\n\n".join(paragraphs)) == paragraphs


def test_prose_after_the_references_is_kept():
    after = "The board met again in 2021 and agreed to pay for all of the work."
    assert selectable(f"{STORY[0]}\n\nReferences\n\nIda Lund. 2019. Piles.\n\nAppendix\n\n{after}") == [STORY[0], after]


def test_a_word_broken_at_a_line_end_is_whole_and_its_offsets_stay():
    text = "The soil showed heavy contami-\nnation with cadmium."
    assert sentences_of(text)[0][:3] == ("The soil showed heavy contamination with cadmium.", 0, len(text))


def test_entries_are_told_from_prose():
    entries = [
        "May 24, 1976: Work starts.",
        "4:30 p.m. PDT -- It sails.",
        "IDA LUND: Mayor.",
        "Pier: North; Piles: 14.",
    ]
    assert all(map(is_entry, entries))
    assert not any(map(is_entry, [*STORY, 'Lund said: "Work starts."', "In 1976, work started."]))


@pytest.mark.parametrize("dateline", ["TOLBY (AP) -- TOLBY (AP) -- ", "Tolby _ "])
def test_a_doubled_or_lower_case_dateline_is_no_part_of_the_lead(dateline):
    assert selectable(dateline + STORY[0]) == [STORY[0]]
