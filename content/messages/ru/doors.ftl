edge-unreadable = У клеток { $one } и { $other } нет общей стороны. Назовите две соседние, например E9/F9.
door-opened = 🚪 { $who } открывает дверь { $door }.
