picture-too-large = The file is too large: the limit is { $limit } MB.
picture-too-many-pixels = The picture is too large: the limit for its format is { $limit } megapixels. Scale it down and send it again. An ordinary JPEG, saved without “progressive”, may have { $most }.
picture-unreadable = That is not a picture, or the file is damaged. JPEG, HEIC, PNG, WebP, GIF, BMP and AVIF will do.
picture-cut-short = The file did not arrive whole. Try again.
pictures-campaign-full = The campaign has no room: it holds { $limit } pictures and { $size } MB.
pictures-user-full = You have uploaded { $limit } pictures to this campaign, which is the most.
pictures-unused = You have { $limit } uploads that nothing uses. They are deleted after a day.
pictures-at-once = At most { $limit } pictures upload at once. Wait for the others.
picture-too-long = The picture is too long: the limit is { $limit } pixels a side.
post-attachment = { $kind ->
        [voice] 🎤 Voice message
        [audio] 🎵 Audio:
        [video] 🎞 Video
        [video_note] 🎞 Video message
        [animation] 🎞 GIF
        [sticker] Sticker
       *[document] 📎 File:
    } { $about }
clip-unreadable = The app plays only Ogg, MP3, MP4 and WebM.
clip-not-fetched = Telegram did not give me the file.
clip-not-kept = The post is recorded, but its sound or video will play only in the chat. { $reason }
media-needs-command = To post this, reply /say to it. To whisper it, send /whisper and then the file.
post-too-many-files = One post can hold { $limit } pictures and { $limit } other files. Send the rest in another message.
post-too-many-spans = One post can hold { $limit } pieces of formatting. Send it in parts.
post-too-long = One post can hold { $limit } characters. Send it in parts.
post-link-too-long = A link’s address can be up to { $limit } characters long, so nothing was recorded.
post-unkept = { $kind ->
        [forward] A forwarded message is not recorded. Copy its text, or send its picture anew.
        [dice] Telegram’s dice are not recorded. Roll with /roll, or put [[d20]] in a post.
        [poll] A poll is not recorded. To offer choices, end a /scene with numbered lines.
       *[other] I cannot record that. A post can hold text, pictures, voice, video, stickers and files.
    }
edit-not-kept = The chronicle keeps the earlier text. { $reason }
whisper-not-edited = A whisper cannot be edited: its readers keep the earlier text. Send a new one.
unsent-attachment = It could not be sent here: see the app.
group-forbids-media = The group does not let me send voice, video or stickers. Allow that in the group’s permissions, or make me an admin.
app-ui-only-in-chat = It opens only in the chat.
app-ui-clip-lost = It did not load. Try again.
app-ui-clip-unplayable = This device cannot play it here. It plays in the chat.
