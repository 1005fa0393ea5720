trepet-cannot-examine = { $who } needs a Mental die for that.
