"""What the maze gives the bot workshop."""
