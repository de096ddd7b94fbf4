"""Files in; a page on 127.0.0.1 out, which shows what a build would print and follows each save."""
