"""What happens in a scene: its time, its fog, its groups and where its creatures stand."""
