# The scene's card

scene-card = 🎬 Answers to the scene
scene-card-moved = 🎬 The scene's card has moved.
scene-how-anywhere = Just write here, and that is your post.

# Messages that cannot become posts

post-not-kept = Not recorded. { $reason }
spoiler-in-plain-text = Not recorded: a spoiler would be shown here. It hides words only in posts, scenes and whispers.
post-needs-character = Not recorded: only the GM and players with a character post. To take one: /join. To chat, use ((double brackets)).
post-while-hidden = 🤫 Not recorded: you are playing in secret, and everyone sees this chat. Write to the bot in private.
post-after-the-end = Not recorded: that campaign has ended. To start another: /newgame
scene-in-mechanics = Not recorded: this topic is for turns and rolls. Send the scene in the story's topic.
privacy-withholds = ℹ️ Telegram shows me only commands and replies to my own messages, so I miss other posts. Make me an admin of this group, with no special rights, and I will see them all. Until then, reply /say to a post that has no ✍.

# The story place and the mechanics topic

page-chat = Group chat
action-story-place = Story place
action-story-place-help = Make every message here a post, or stop that
action-story-place-usage = /story on
story-place = What counts as a post
story-place-about = Either only /say and replies to a scene, a turn card or a post, or every message but an aside in ((double brackets)).
story-place-all = Every message
story-place-replies = Replies and /say
story-place-start = Count every message
story-place-stop = Count only replies
story-place-on = 📖 The campaign's chat is now the story: every message is a post. To chat, use ((double brackets)) or begin with //.
story-place-off = 📖 A post is again /say, or a reply to a scene, a turn card or a post.
action-mechanics-topic = Topic for turns and rolls
command-mechanics-help = Send turns and rolls to this topic (GM)
command-mechanics-usage = /mechanics
mechanics-about = Turn cards, rolls and notices can have a topic of their own. If yours is not listed, send /mechanics in it.
mechanics-needs-topics = Turn on topics in the group's settings, open a second one and send /mechanics in it.
mechanics-none = With the story
mechanics-topic-set = ⚙️ Turn cards, rolls and notices now go to “{ $topic }”.
mechanics-topic-off = ⚙️ Turn cards, rolls and notices are back with the story.
mechanics-topic-lost = ⚠️ The topic for turns and rolls is closed or deleted, so they are back with the story. The GM can send /mechanics in another.
ask-mechanics-which = Which campaign's turns and rolls go here?
answered-in-other-topic = The answer is in the campaign's other topic.
topic-general = General
topic-unnamed = Topic { $number }
topic-unknown = I know no such topic. Send /mechanics in the topic of this group that is to have the turns and rolls.
topic-taken = “{ $title }” already uses that topic. Choose another.
post-turn = ↳ on the turn of { $who }, round { $round }
withdrawn-post-turn = a post
