"""The editor in a browser: a request from the page enters, and the HTML of what has changed leaves.

`editor.py` answers requests, and does no I/O but through a `Folder`. Each tab is a package whose `page.py`
renders it, and whose other modules hold its actions. `desktop` serves it all on this machine.
"""
