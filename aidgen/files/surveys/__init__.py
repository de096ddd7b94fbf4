"""The first pass over a workbook, which holds it to the limits before `workbooks` reads its cells."""
