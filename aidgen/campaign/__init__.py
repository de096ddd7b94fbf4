"""From one game to the next: a checked fleet enters, and the text of the next game's fleet file leaves."""
