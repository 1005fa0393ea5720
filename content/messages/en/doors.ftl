edge-unreadable = { $one } and { $other } do not share a side. Name two cells that do, such as E9/F9.
door-opened = 🚪 { $who } opens the door at { $door }.
