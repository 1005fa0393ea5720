## Map files of other programs

map-file-upload = Upload a map file
map-file-upload-about = Universal VTT (.dd2vtt, .uvtt, .df2vtt) or Watabou’s One Page Dungeon (.json). You can also send it to the bot in private.
map-file-lead = The map is read. It will be added all in fog, and nothing has been added yet.
map-file-tap = In the app, tap the picture where the party enters, and they go there at once.
map-file-go = Take the party there
map-file-prepare = Prepare off stage
map-file-keep = Just save it
map-file-read = 📄 The map file { $file } is read: { $summary }.

map-file-walls = walls
map-file-segments = pieces of wall
map-file-doors = doors
map-file-lights = lights
map-file-rooms = rooms
map-file-notes = notes
map-file-stairs = stairs

map-file-no-picture = The file has no picture.
map-file-no-walls = The file has no walls, so nothing stops sight or steps until you draw some.
map-file-open-doors = Open doors: { $count }. The file does not tell a window from an open door, so wall up the windows.
map-file-columns = Columns left out: { $count }. They stand between cells.
map-file-strange-doors = Doors of an unknown type, taken for plain ones: { $count }.

map-file-size = the map is { $size } cells, and each side must be from { $least } to { $most }.
map-file-too-many = too many { $what }: { $count }, and the most is { $limit }.
map-file-too-intricate = the file holds far more points than a map of this size needs.
map-file-not-json = the file is damaged: it is not valid JSON. Export the map again.
map-file-cut-short = the file is cut short. Export or download the map again.
map-file-unknown = this is neither a Universal VTT map nor a One Page Dungeon: it has no “resolution” and no “rects”.
map-file-door-outside = this door lies outside the dungeon.
map-file-picture-damaged = the picture is damaged, or is not PNG, WebP or JPEG.
map-file-picture-too-large = the picture is over { $limit } megapixels. Export it with fewer pixels to a cell.
map-file-too-large-for-chat = Telegram gives a bot no file over { $limit } MB. Upload the map in the app, on the page “Maps”, which takes up to { $most } MB.
