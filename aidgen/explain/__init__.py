"""`Rules` in; the rules, and what variants change in them, out in players' words."""
