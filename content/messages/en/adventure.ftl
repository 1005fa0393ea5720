page-adventure = Adventure
adventure-next = Next: { $title }
adventure-over = Every scene has been posted
adventure-scenes = Scenes
adventure-advice = For the GM
adventure-post = Post the scene
adventure-load = Load: { $name }
adventure-lead = Written for Kostyor; it is not from the book. Only you see this page.
