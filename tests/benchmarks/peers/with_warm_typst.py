"""A Typst compiler that stays open. Prints the median seconds from renaming a ship to having the new PDF."""

import json
import sys
import time
from pathlib import Path
from statistics import median

import typst

EDITS = 5

compiler = typst.Compiler("sheet.typ", font_paths=["fonts"], ignore_system_fonts=True)
file = Path("sheets.json")
data, seconds = json.loads(file.read_bytes()), []
for number in range(EDITS + 1):
    data["sheets"][0]["name"] = f"Renamed {number}"
    text = json.dumps(data)
    start = time.perf_counter()
    file.write_text(text, "utf-8")
    made = compiler.compile(format="pdf", pdf_tags=False)
    seconds.append(time.perf_counter() - start)
Path(sys.argv[1]).write_bytes(made)
print(median(seconds[1:]))  # The first is cold.
