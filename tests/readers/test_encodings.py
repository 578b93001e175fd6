import pytest

from classy import ClassyError
from classy.readers import load_documents

TEXTS = {
    "cp1250": "Rzeka przerwała wał w poniedziałek. Mieszkańcy są bezpieczni, ale część domów stoi pod wodą.",
    "iso8859_2": "Řeka v pondělí protrhla hráz a zaplavila čtyři sta domů. Hasiči všechny obyvatele již odvezli.",
    "cp1254": "Nehir pazartesi günü taştı ve dört yüz evi su bastı. İtfaiye mahalle sakinlerini bölgeden çıkardı.",
    "cp852": "Powódź zalała śródmieście w poniedziałek. Strażacy ewakuowali mieszkańców, a władze zamknęły most.",
    "cp1251": "В понедельник река прорвала дамбу и затопила около четырёхсот домов.",
    "cp1252": "The naïve owner of the café paid £40 – “a bargain”.",
    "utf-16-le": "The café shut on Monday.",
}
DAMAGED = "The town’s café reopened.\nThe owner".encode()


@pytest.mark.parametrize("encoding", TEXTS)
def test_code_pages_are_recognised_or_named(save, encoding):
    path = save("a.txt", TEXTS[encoding], encoding)
    assert load_documents(path)[0].text == load_documents(path, encoding=encoding)[0].text == TEXTS[encoding]


def test_a_close_call_is_refused(save):
    path = save("a.txt", "The mayor of Łódź met Mr. Wałęsa on Monday to discuss the flood and its cost.", "cp1250")
    with pytest.raises(ClassyError, match=r"it could be Windows-125. or .*--encoding"):
        load_documents(path)


def test_a_named_encoding_leaves_unicode_files_alone(save, tmp_path):
    for encoding in ("cp1250", "utf-8", "utf-16"):
        save(f"{encoding}.txt", TEXTS["cp1250"], encoding)
    assert [one.text for one in load_documents(tmp_path, encoding="cp1250")] == [TEXTS["cp1250"]] * 3


@pytest.mark.parametrize(("charset", "text"), [("iso-8859-15", "It costs €5."), ("iso-8859-2", "It is in Łódź.")])
def test_a_page_is_read_in_the_charset_that_it_declares(save, charset, text):
    page = f'<html><head><meta http-equiv="Content-Type" content="text/html; charset={charset}"></head><p>{text}</p>'
    for encoding in (charset, "utf-8"):
        assert load_documents(save("a.html", page, encoding))[0].text == text


@pytest.mark.parametrize("ending", [b"\x92s son runs it.", b"\xe2\x80"])
def test_one_bad_byte_never_garbles_the_rest(save, ending):
    path = save("a.txt", DAMAGED + ending)
    with pytest.raises(ClassyError, match=r"line 2: .*UTF-8.*--encoding utf-8"):
        load_documents(path)
    assert load_documents(path, encoding="utf-8")[0].text.startswith(DAMAGED.decode() + "\ufffd")


@pytest.mark.parametrize(("name", "cause"), [("klingon", "is unknown"), ("hex", "is unknown"), ("utf-8", "not UTF-8")])
def test_a_wrong_name_is_an_error(save, name, cause):
    with pytest.raises(ClassyError, match=cause):
        load_documents(save("a.txt", TEXTS["cp1251"], "cp1251"), encoding=name)


def test_utf_16_is_not_taken_for_damaged_utf_8(save):
    assert load_documents(save("a.txt", "It opened 🎉", "utf-16"))[0].text == "It opened 🎉"


def test_colour_codes_are_no_text(read):
    assert read("a.txt", "\x1b[1;32mIt shut.\x1b[0m")[0].text == "It shut."
