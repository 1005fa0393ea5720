"""What every game and feature builds on: state, actions, turns, dice and what each viewer knows."""
