"""The games, themes, icons and HTML that users may copy and change."""
