key: cellar
title: {ru: Погреб, en: The cellar}
opening: {ru: В погребе кто-то шуршит., en: Something rustles in the cellar.}
map: ["......", "......", "..#...", "......"]
cast: [{creature: rat, cell: F1}]
