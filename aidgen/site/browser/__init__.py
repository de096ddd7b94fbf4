"""The Python that runs only in the site's web worker. The desktop never imports it."""
