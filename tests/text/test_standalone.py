import pytest

from classy.text.grammar.reference import Lean, leaning

CASES = {
    None: """
        Dana Voss said that she would resign.
        Voss lost her seat in May.
        In his ruling, Judge Lee ordered a new trial.
        Lee said that the police had beaten him.
        The mayor took his dog with him.
        Roy asked Lee to help him.
        Dockers say they will strike on Monday.
        The council said it would appeal.
        It is unclear whether the dam will hold.
        It is hard to find a flat in Tolby.
        It rained for four days in the hills.
        It will take six months to dry the houses.
        Neither Lee nor Kay attended the hearing.
        Both Lee and Kay attended the hearing.
        Prices have doubled this year.
        Crops such as rye failed in the north.
        The mill grinds rye and also sells bread.
        Because of the flood the school closed.
        Frost destroyed a third of the apple crop
        "The wall was too low," Mayor Ana Roy said.
        The 12" pipe is already in place.
        The wall fell on Monday and was rebuilt two days later.
        Five people have left the hospital.
        The lights of the town went out one by one....
    """,
    Lean.PERSON: """
        She signed the contract on Monday.
        Her rye loaf beat ninety other entries.
        On Monday he flew to Oslo.
        Police said he had fled to Oslo.
        Prosecutors say she took the money.
        U.S. officials said he had left.
        Tolby Police said he had left.
        Decisions on the lease will follow, he added.
        The court found him guilty.
        Dana Voss thanked him for the report.
        The judge sentenced her to five years.
        Mr. Lee said she had lied.
        The woman said he had followed the bus.
        "Voss was wrong," he said.
        But he never came back.
    """,
    Lean.CONTEXT: """
        They landed in the desert on Sunday.
        After the vote, they left the hall.
        Last week it announced a loss.
        In March, it closed two mills.
        It is expected to open in May.
        It has agreed to buy the mill.
        It has promised that fares will fall.
        It is a plan that few support.
        This evidence was never shown to the jury.
        The jury never saw these letters.
        Such delays are common in winter.
        Turnout fell that same year.
        The council also closed the pool.
        However, the pool stayed open.
        The library was closed too.
        Two days later, the wall collapsed.
        The work began two hours earlier.
        Five have already left the hospital.
        None tested positive.
        Two died in hospital.
        All were treated at the scene.
        Neither side would comment.
        Another boat sank on Friday.
        One of them is a nurse.
    """,
    Lean.SPEAKER: '"We will rebuild the wall."',
    Lean.QUOTATION: """
        "The operator ignored three warnings.
        The licence is withdrawn," the judge said.
    """,
    Lean.FRAGMENT: """
        A very long night.
        Because the river rose so fast.
        and the mill was closed.
        Who closed the mill?
        The mill was closed by the
        The mill was closed for three reasons:
        The mill was closed and...
        (The mill was closed in May.)
    """,
}


@pytest.mark.parametrize(
    ("text", "lean"), [(line.strip(), lean) for lean, lines in CASES.items() for line in lines.strip().splitlines()]
)
def test_what_a_sentence_leans_on(text, lean):
    assert leaning(text, "en") == lean


def test_speech_may_point_at_things_in_the_room():
    text = "We should make this button larger."
    assert leaning(text, "en") is Lean.CONTEXT
    assert leaning(text, "en", spoken=True) is None


@pytest.mark.parametrize("text", ["", ".", '"', "...", '" " "', "( ) ( )", "he", "1 2 3", "雨が降った。"])
def test_scraps_are_fragments(text):
    assert leaning(text, "en") is Lean.FRAGMENT
