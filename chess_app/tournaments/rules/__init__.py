"""Pairings, scores and tie-breaks. A player is a pairing number here: 1 is the top seed."""
