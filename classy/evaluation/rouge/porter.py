"""Porter's stemmer (1980) as ROUGE-1.5.5 runs it. No library has this variant, and NIST's scores depend on it.

Step 2 is that of Porter's later revision (-bli, -logi). Step 4 goes on after its first removal, so
"governmental" loses both -al and -ment, and "agreement" loses -ent where the standard stemmer leaves it whole.
"""


def _rules(table: str) -> dict[str, str]:
    """Suffix to replacement, longest suffix first."""
    pairs = [rule.partition(">") for rule in table.split()]
    return {suffix: replacement for suffix, _, replacement in sorted(pairs, key=lambda pair: -len(pair[0]))}


# Each pass has the least measure that the remaining stem must have, and its rules.
_PASSES = (
    (
        1,
        _rules(
            "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous "
            "ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive "
            "biliti>ble logi>log"
        ),
    ),
    (1, _rules("icate>ic ative alize>al iciti>ic ical>ic ful ness")),
    (2, _rules("al ance ence er ic able ible ant ement ou ism ate iti ous ive ize")),
    (2, _rules("ment")),
)


def _shape(stem: str) -> str:
    """A "c" for each consonant and a "v" for each vowel; y is a vowel after a consonant."""
    shape: list[str] = []
    for letter in stem:
        shape.append("v" if letter in "aeiou" or (letter == "y" and shape[-1:] == ["c"]) else "c")
    return "".join(shape)


def _measure(stem: str) -> int:
    return _shape(stem).count("vc")


def _is_short(stem: str) -> bool:
    """One syllable that ends consonant, vowel, consonant, as "hop" does."""
    return _measure(stem) == 1 and _shape(stem).endswith("cvc") and stem[-1] not in "wxy"


def _without_inflection(word: str) -> str:
    if word.endswith(("sses", "ies")):
        word = word[:-2]
    elif word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    stem = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if stem == word or "v" not in _shape(stem):
        return word
    if stem[-2:] == stem[-1] * 2 and stem[-1] not in "aeiouylsz":
        return stem[:-1]
    return stem + "e" if stem.endswith(("at", "bl", "iz")) or _is_short(stem) else stem


def porter_stem(word: str) -> str:
    """The stem of a lower-case word."""
    word = _without_inflection(word)
    if word.endswith("y") and "v" in _shape(word[:-1]):
        word = word[:-1] + "i"
    for least, rules in _PASSES:
        suffix = next(filter(word.endswith, rules), None)
        if suffix and _measure(word[: -len(suffix)]) >= least:
            word = word[: -len(suffix)] + rules[suffix]
    if word.endswith(("ent", "sion", "tion")) and _measure(word[:-3]) > 1:
        word = word[:-3]
    if word.endswith("e") and _measure(word[:-1]) and not _is_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word
