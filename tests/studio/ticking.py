"""Ticking a fillable PDF, as a viewer would."""

import io

from pypdf import PdfWriter
from pypdf.generic import NameObject


def ticked(pdf, address):
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    for field in writer.root_object["/AcroForm"]["/Fields"]:
        if address in field["/T"]:
            field.get_object().update({NameObject(key): NameObject("/Yes") for key in ("/V", "/AS")})
    writer.write(saved := io.BytesIO())
    return saved.getvalue()
