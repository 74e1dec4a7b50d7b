"""What people achieved in any game, and the boards that rank it."""
