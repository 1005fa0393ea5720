picture-too-large = The file is too large: the limit is { $limit } MB.
picture-too-many-pixels = The picture is too large: the limit is { $limit } megapixels.
picture-unreadable = That is not a picture, or the file is damaged. JPEG, PNG, WebP, GIF, BMP and AVIF will do.
picture-cut-short = The file did not arrive whole. Try again.
pictures-campaign-full = The campaign has no room: it holds { $limit } pictures and { $size } MB.
pictures-user-full = You have uploaded { $limit } pictures to this campaign, which is the most.
pictures-unused = You have { $limit } uploads that nothing uses. They are deleted after a day.
pictures-at-once = At most { $limit } pictures upload at once. Wait for the others.
