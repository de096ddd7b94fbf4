"""A checked fleet and HTML templates enter. Convention packs and custom sheets leave, as PDF or as HTML."""
