"""How `writing` changes an output folder and loses nothing."""
