"""What `gamehall trial` is made of."""
