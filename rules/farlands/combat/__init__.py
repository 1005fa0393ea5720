"""Fights: the turn and its budget, movement, attacks and reactions."""
