# The scene's card

scene-card = 🎬 Answers to the scene
scene-card-moved = 🎬 The scene's card has moved.
scene-how-anywhere = Just write here, and that is your post.
