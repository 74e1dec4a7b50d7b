"""What dogs gives the bot workshop."""
