"""The studio as a static web site: a game and its house rules enter, and the site's files leave.

`browser` holds the part that runs there, on Pyodide. The rest runs on the publisher's machine.
"""
