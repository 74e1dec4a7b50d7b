"""Who is playing: guests, accounts and tickets."""
