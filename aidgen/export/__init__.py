"""Pages in; the bytes of PDF, SVG and PNG files out. Exporters replay the display list and decide nothing."""
