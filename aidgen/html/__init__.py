"""A job and Jinja templates in; pages out, as PDF or as HTML that stands alone."""
