"""Pages in; the bytes of PDF, SVG and PNG files out. Exporters replay the display list and decide nothing.

Each `as_NAME.py` is one value of `--format`. `exporter.py` says what such a module holds.
"""
