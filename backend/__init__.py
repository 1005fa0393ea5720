"""The program around the rules: store, table, bot, web server and sandbox."""
