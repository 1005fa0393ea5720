## The pages

page-places = Places
places-no-atlas = No world map yet
places-none = No places yet.
places-start = Start a world map
place-new = New place
place-is-here = the party is here
place-is-visited = visited
place-is-unvisited = not visited
place-is-hidden = hidden
place-people-title = People
place-in-journal = Its picture and secrets
place-description-hint = The party reads this when it arrives.
place-add-shop = Add a shop
place-change-shop = Change the shop
place-add-map = Choose a map
place-change-map = Change the map

## Actions and their steps

action-edit-place = Change a place
action-open-place = Open the place to the party
action-enter-place = Enter the place's map
ask-place = Which place?
place-field-name = Name
place-field-description = Description
place-field-secret = { note-field-secret }
place-field-note = Description from the journal
place-field-person = Add a person
place-field-drop_person = Remove a person
place-field-shop = Shop
place-field-map = Map
place-field-entry = When the party arrives
place-field-visibility = Seen from afar
place-entry-offer = Ask me about the map
place-entry-enter = Enter the map at once
place-ask-person = Who lives here? Choose someone, or type a new name.
place-ask-shop = Which shop is here? Choose one, or type a name for a new one.
place-ask-open = Open “{ $place }”, with its description, people and shop?
place-this-map = This map
place-unlink = Unlink
place-topic = A place's map
place-matter = The party has reached { $place }. Go to the map “{ $map }”?
place-verdict-yes = Enter
place-verdict-no = Not yet
place-enter = Enter: { $map }

## Events

place-described = 🏘 { $place }
    { $text }
place-people = 👥 Here: { $people }.
place-entered = 🗺 The party enters { $place }. The map: /map
place-shop-busy = The shop “{ $shop }” is open to another group, so it has not opened here.
place-changed = The place “{ $place }” is changed: { $field }.
place-not-entered = The party stays on its present map.

## Refusals

place-gone = There is no such place on the world map.
place-no-notes = The journal has no entries about places yet.
place-crowded = A place holds at most { $limit } people.
