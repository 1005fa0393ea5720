"""Walking outside a fight: leaders and followers, beats, and the GM's hold."""
