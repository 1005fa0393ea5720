"""What happens in a scene: its time, fog, groups, creatures' places and items."""
