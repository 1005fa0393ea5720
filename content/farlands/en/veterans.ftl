## A finished character's form

farlands-veteran-over = { $pool }: { $over } more than level { $level } gives.
farlands-veteran-unspent = Unspent points
farlands-veteran-parameters = Parameters
farlands-veteran-proficiencies = Proficiencies
farlands-veteran-skills = Skills
farlands-veteran-left = How many of this level's points are unaccounted for. Below zero is overspending, which only warns.
farlands-veteran-cards = Spells and abilities
farlands-veteran-origin = Origin
