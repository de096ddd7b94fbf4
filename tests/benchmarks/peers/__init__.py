"""Our Battlestations sheet, drawn by other tools. Each script runs in the folder that `content` fills."""
