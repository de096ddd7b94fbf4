"""Jinja and WeasyPrint, as one document, so that styles, fonts and icons are loaded once."""

import json
import sys
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from weasyprint import HTML

template = Environment(loader=FileSystemLoader("."), autoescape=True).get_template("sheet.html.j2")
HTML(string=template.render(json.loads(Path("sheets.json").read_bytes())), base_url=".").write_pdf(
    sys.argv[1]
)
