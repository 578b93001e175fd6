import random

import pytest

from classy.language import load_language
from classy.text.segment import segment

SAID = [
    ("Ida Lund", "The pier opens in the first week of June.", "00:00:01"),
    ("Tom Orr", "Fish & chips cost 4,300 crowns.", "01:02:03"),
]
CUES = [
    ("00:00:01.000 --> 00:00:03.000", "Ida Lund", "The pier opens"),
    ("00:00:03.100 --> 00:00:05.000", "Ida Lund", "in the first week of June."),
    ("01:02:03.000 --> 01:02:05.000", "Tom Orr", "Fish &amp; chips cost 4,300 crowns."),
]


@pytest.fixture
def said(read):
    def sentences(name, content):
        (document,) = read(name, content)
        return [
            (one.speaker, one.text, [time for offset, time in document.times if offset <= one.start][-1])
            for one in segment(document, load_language("en"))
        ]

    return sentences


def cues(form, start="WEBVTT\n\nNOTE made today\n\n"):
    return start + "".join(form.format(n=n, time=time, who=who, text=text) for n, (time, who, text) in enumerate(CUES))


FILES = {
    "zoom.vtt": cues("{n}\n{time}\n{who}: {text}\n\n"),
    "teams.vtt": cues("5e1f-a2/{n}-0\n{time}\n<v {who}>{text}</v>\n\n"),
    "old-teams.txt": cues("{time}\n{who}\n{text}\n", "").replace("00:00:0", "0:0:").replace(".000", ".0"),
    "careless.srt": cues("{n}\n{time}\n{{\\an8}}{who}: <i>{text}</i>\n", "").replace(".000", ",000"),
    "youtube.sbv": cues("{time}\n>> {who}: {text}\n\n", "").replace(" --> 0", ","),
    "otter.txt": "Ida Lund  0:01\nThe pier opens in the first week of June.\n\nTom Orr  1:02:03\nFish & chips cost "
    "4,300 crowns.\n\nTom Orr  1:02:09\n[Laughter]\n",
}


@pytest.mark.parametrize("name", FILES)
def test_cues_become_sentences_with_speaker_and_time(said, name):
    assert said(name, FILES[name]) == SAID


def test_any_name_that_zoom_shows_is_a_speaker(said):
    found = said("a.vtt", FILES["zoom.vtt"].replace("Ida Lund", "ida's iPad (she/her)"))
    assert [speaker for speaker, *_ in found] == ["ida's iPad (she/her)", "Tom Orr"]


def test_an_interjection_does_not_cut_a_sentence(said):
    content = FILES["teams.vtt"].replace("5e1f-a2/1-0", "00:00:02.500 --> 00:00:03.000\n<v Tom Orr>Yeah.</v>\n")
    assert said("a.vtt", content) == [SAID[0], ("Tom Orr", "Yeah.", "00:00:02"), SAID[1]]


def test_a_colon_in_a_film_names_no_speaker_and_a_figure_is_no_cue_number(said):
    content = "1\n00:00:01,000 --> 00:00:02,000\nRemember: it opened in\n\n2\n00:00:02,000 --> 00:00:03,000\n1890\n"
    assert said("a.srt", content) == [("", "Remember: it opened in 1890", "00:00:01")]


def test_rolling_captions_say_each_word_once_and_part_at_pauses(said):
    generator = random.Random(0)
    runs = [[f"w{run}x{word}" for word in range(generator.randrange(20, 30))] for run in range(6)]
    timed, clock = [], 0.0
    for run in runs:
        timed += [(clock + 0.3 * at, word) for at, word in enumerate(run)]
        clock += 0.3 * len(run) + 1

    def stamp(seconds):
        return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}"

    content, shown = "WEBVTT\nKind: captions\n\n", " "
    for at in range(0, len(timed), 7):
        (start, first), *rest = timed[at : at + 7]
        end = timed[at + 7][0] if at + 7 < len(timed) else clock
        line = first + "".join(f"<{stamp(time)}><c> {word}</c>" for time, word in rest)
        content += f"{stamp(start)} --> {stamp(end - 0.01)} align:start position:0%\n{shown}\n{line}\n\n"
        shown = " ".join(word for _, word in timed[at : at + 7])
        content += f"{stamp(end - 0.01)} --> {stamp(end)} align:start position:0%\n{shown}\n \n\n"
    assert [text for _, text, _ in said("a.vtt", content)] == [" ".join(run) for run in runs]


def test_a_timetable_is_text(read):
    text = "Tolby  9:00\nNorby  9:20\nPelt  9:45\nThe ferry runs daily.\n"
    assert read("a.txt", text)[0].text == text
