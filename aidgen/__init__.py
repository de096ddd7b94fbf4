"""Game aids, printed from the rules that checked the ships."""
