"""First steps: how the pieces move, taught by collecting stars."""
