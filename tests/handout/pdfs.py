"""Reading a pack back."""

import pypdfium2
from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject


def pages(file):
    document = pypdfium2.PdfDocument(file.read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text(file):
    return " ".join(pages(file))


def bookmarks(file):
    return [mark.get_title() for mark in pypdfium2.PdfDocument(file.read_bytes()).get_toc()]


def everything(file):
    """The words on its pages, its bookmarks and metadata, its bytes, and every object unpacked."""
    reader = PdfReader(file)
    objects = [IndirectObject(number, 0, reader).get_object() for number in reader.xref[0]]
    streams = [each.get_data() for each in objects if isinstance(each, StreamObject)]
    raw = b"".join([file.read_bytes(), *streams]).replace(b"\0", b"").decode("latin-1")
    return " ".join([text(file), *bookmarks(file), str(reader.metadata), str(objects), raw])
