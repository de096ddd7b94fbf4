"""The After the game tab: marking damage, and making the next game's fleet."""
