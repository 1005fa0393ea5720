rat: {name: {ru: Крыса, en: Rat}, health: 3, might: 0}
