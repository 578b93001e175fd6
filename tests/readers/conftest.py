import zlib

import pytest

from classy.readers import load_documents


@pytest.fixture
def save(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def read(save):
    """The documents in a file with this name and content."""
    return lambda name, content, **columns: load_documents(save(name, content), columns)


@pytest.fixture
def make_pdf():
    """A PDF from pages of (x, y, font size, text), set in Courier, where a letter is 0.6 sizes wide."""

    def show(x, y, size, text):
        return f"BT /F {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET\n"

    def make(*pages):
        font = "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>"
        kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
        objects = [
            b"<< /Type /Catalog /Pages 2 0 R >>",
            f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        ]
        for page in pages:
            content = zlib.compress("".join(show(*line) for line in page).encode())
            objects += [
                f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {len(objects) + 2} 0 R "
                f"/Resources << /Font << /F {font} >> >> >>".encode(),
                b"<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream" % (len(content), content),
            ]
        data, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
        for number, body in enumerate(objects, 1):
            table += b"%010d 00000 n \n" % len(data)
            data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
        size = len(objects) + 1
        ending = b"xref\n0 %d\n%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
        return data + ending % (size, table, size, len(data))

    return make
