"""Rules and ships in; out come exact answers to the rule file's questions, core rules beside variants."""
