"""Map files of other programs: Universal VTT, and Watabou's One Page Dungeon."""
