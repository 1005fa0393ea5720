"""Fights: the order of turns, hidden creatures' turns, and routes across the grid."""
