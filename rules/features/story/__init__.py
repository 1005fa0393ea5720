"""Play by post: scenes, posts, whispers and standing orders."""
