"""Rules in; out come the rules in players' words, what variants change, and whether the rules are sound."""
