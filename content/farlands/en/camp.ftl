## Actions and steps

farlands-action-camp = 🏕 Make camp
farlands-action-camp-help = Make camp, to rest and sleep
farlands-action-camp-usage = /camp 12
farlands-action-pitch = 🏕 Choose the site
farlands-action-chore = 🔥 A camp chore
farlands-action-watch = 👁 Keep watch
farlands-action-turn-in = 🛏 Turn in
farlands-action-adjust-camp = 🌲 Around the camp
farlands-action-report = 🔭 The scout's report
farlands-action-alarm = 🚨 A night alarm
farlands-action-night = 🌙 The night passes
farlands-action-break-camp = 👣 Break camp
farlands-action-roof = 🏠 Where the party is
farlands-ask-land = What is the land like?
farlands-land-usual = Ordinary
farlands-land-rich = Rich
farlands-land-barren = Barren and dry
farlands-ask-chore = What will you do?
farlands-chore-hunt = Hunting
farlands-chore-hunt-about = then only food and sleep
farlands-chore-snare = Snares
farlands-chore-snare-about = checked in the morning
farlands-chore-fence = Traps on the approaches
farlands-chore-fence-about = +2 to the watch
farlands-chore-scout = Scouting
farlands-chore-scout-about = news, and +2 to the watch
farlands-chore-forage = Gathering herbs
farlands-chore-forage-about = herbs, and stock for a kit
farlands-chore-bed = A bed of branches
farlands-chore-bed-about = in place of a bedroll
farlands-chore-meditate = Meditation
farlands-chore-meditate-about = more mana by morning
farlands-roof = Where the party is
farlands-roof-none = In the open
farlands-roof-shelter = In a safe shelter
farlands-roof-workshop = In a workshop

## The page

farlands-page-camp = Camp
farlands-page-surroundings = Surroundings
farlands-surroundings-about = What the lucky will find. Players do not see this.
farlands-camp-awake = Still up: { $who }
farlands-camp-asleep = Everyone has turned in
farlands-need-in = in { $span }
farlands-campsite = Campsite
farlands-site-good = a good one
farlands-site-poor = a poor one: rest gives half
farlands-site-unchosen = not chosen yet
farlands-evening = The evening
farlands-camp-crafts = Cooking, remedies, repairs
farlands-by-the-fire = By the fire
farlands-watches = The watch
farlands-watch-alone = alone, there is no sleep
farlands-watch-empty = nobody keeps watch
farlands-time-free = Time for work
farlands-water-near = water nearby
farlands-water-none = no water nearby
farlands-camp-difficulty = DC of the checks
farlands-camp-water = Water nearby
farlands-camp-item = { $chore }: the find
farlands-camp-count = { $chore }: how many
farlands-camp-scouting = The check for scouting
farlands-camp-report = What scouting learns
farlands-button-camp = Make camp
farlands-button-time = Advance the clock
farlands-button-eat = Eat
farlands-button-treat = Treat wounds
farlands-button-pitch = Choose
farlands-button-do = Do it
farlands-button-watch-first = Go first
farlands-button-watch-last = Watch
farlands-button-watch-none = Sleep
farlands-button-turn-in = Turn in
farlands-button-stay-up = Stay up
farlands-button-night = The night passes
farlands-button-alarm = Alarm
farlands-button-break-camp = Break camp

## Events, and their parts

in-book-farlands-camp-made = The party makes camp.
farlands-camp-made = 🏕 The party makes camp (DC { $difficulty }). Choose the site, chores and watches on the Camp page: /pages
farlands-camp-told = 🔥 { $who }: { $what }
farlands-camp-adjusted = 🏕 { $field } — { $value }
farlands-camp-broken = 👣 The party breaks camp.
farlands-night-passed = 🌙 The night in camp is over. { $now }.
farlands-watches-kept = 👁 The watch: { $order }
farlands-sleepless = 👁 { $who }: on watch all night, with no sleep or rest.
farlands-reported = 🔭 { $who }, scouting: { $words }
farlands-alarm = 🚨 { $outcome ->
        [noticed] The watch raises the alarm!
        [missed] The watch notices nothing.
       *[unwatched] The camp sleeps, and nobody guards it.
    }
farlands-roof-set = 🏠 Where the party is: { $roof }
farlands-watch-first = the first watch
farlands-watch-last = the last watch
farlands-watch-none = no watch
farlands-turned-in = turning in
farlands-still-up = still up
farlands-snares-set = set
farlands-in-vain = no luck
farlands-went-well = done
farlands-nothing-found = nothing there
farlands-kit-restocked = the herbalist's kit is restocked
farlands-report-asked = Scouting has gone well. What did it learn?
farlands-report-awaited = the GM will tell
farlands-supper = supper — { $food }
farlands-no-bed = no bedding
farlands-poor-site = a poor site

## Refusals

farlands-party-only = That is only for the party.
farlands-no-camp = There is no camp. The GM makes one: /camp
farlands-camp-open = The camp is already made. The night passes by a button on the Camp page: /pages
farlands-site-chosen = The site is already chosen.
farlands-chore-done = That is done once in an evening.
farlands-after-the-hunt = After a hunt there is only eating and sleeping.
farlands-no-time = There is no time: it takes { $needed }, and { $left } is left. More comes after a break, when the GM advances the clock.
farlands-ask-sure-break-camp = Leave the camp without sleeping? All that has been set up in it will be lost.
