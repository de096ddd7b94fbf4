"""The Print tab, which is also what the preview shows: options, pages and downloads."""
