app-ui-full-screen = Full screen
app-ui-selected = Selected
app-ui-keys = Keys and mouse
app-ui-key-confirm = Confirm the step
app-ui-mouse-gm = Drag a token to place it. Hold Shift to select several, by clicks or with a box. The wheel zooms.
app-ui-mouse-player = Drag your token to move. The wheel zooms.
place-off-map = { $who } would end up off the map.
