"""The Scenario tab: the briefing, objectives and secrets, and each seat's pack."""
