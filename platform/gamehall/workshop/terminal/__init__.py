"""What `gamehall trial` and `gamehall match` are made of."""
