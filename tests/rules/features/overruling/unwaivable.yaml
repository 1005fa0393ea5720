# Refusals that no GM can waive, by the reason. Any other belongs in a `_WAIVABLE` table of the rules.

# Somebody else's to do or to know.
access: >
  auto-not-for-heroes farlands-build-approved farlands-heroes-only farlands-party-only form-closed
  gm-is-up-in-private gm-need-not-ask gm-only group-is-hidden no-character not-for-heroes not-your-creature
  not-your-question party-trades-only scene-not-yours secret-in-public trepet-form-closed
  trepet-form-not-approved trepet-gm-has-control trepet-heroes-only

# Play has moved on, or waits for an answer that must come first.
stale: >
  brew-gone cannot-take-turn farlands-build-submitted farlands-prayer-unanswered group-gone group-is-busy
  item-gone lot-gone note-gone pack-gone pack-outdated price-changed quest-closed question-first
  question-passed scene-answered scene-is-over someone-is-up trepet-call-die-gone trepet-form-already-sent
  trepet-request-passed trepet-work-in-hand turn-passed farlands-form-first

# A bound on what is stored or worked out at once, and no rule of a game.
bound: >
  brew-list-full brew-too-long brew-too-many dice-number-too-big dice-too-deep dice-too-long dice-too-many
  dice-too-many-faces dice-total-too-big entered-face-too-big farlands-too-many farlands-too-many-calls
  farlands-words-too-long forecast-too-many gear-list-too-long groups-too-far-apart
  heap-full improvise-too-long journal-full map-full name-too-long note-too-long post-too-many-rolls
  request-field-too-large scene-choices-too-long shop-full split-too-many too-many-bonuses too-many-creatures
  too-many-encounters too-many-entered too-many-groups too-many-items too-many-prices too-many-saved-rolls
  too-many-shops too-much-money trepet-journey-too-long trepet-list-full too-many-gm-requests
  too-many-heaps trepet-too-many-diseases

# It would change nothing, or lose things.
futile: >
  cannot-waive everyone-is-fighting farlands-all-sound farlands-camp-open farlands-card-passive
  farlands-not-food farlands-not-prone farlands-not-upgradable farlands-nothing-to-reload
  farlands-nothing-to-repair farlands-part-of-the-body farlands-wrong-place fight-already-on form-already-open
  not-pinned note-already-told nothing-changes nothing-to-waive party-is-whole same-group too-little-to-share
  trepet-already-last trepet-already-there trepet-attitude-best trepet-craft-mastered trepet-depot-not-empty
  trepet-depot-stays trepet-fight-only trepet-mana-full trepet-nothing-to-heal trepet-nothing-to-open
  trepet-period-lived trepet-time-to-camp trepet-will-not-heal party-has-entered

# It refuses the GM's own setting up, which must leave a game that can go on.
setting: >
  brew-problem brew-replacement-open brew-unfit each-refused farlands-bands-out-of-order farlands-entry-in-use
  farlands-status-fixed farlands-status-follows forecast-needs-two-sides main-group-is-open
  scene-check-needs-heroes scene-in-fight size-follows-picture skirmish-needs-party someone-must-stay
  too-few-to-split trepet-ending-repeats trepet-endings-short trepet-no-endings

# The request is malformed.
input: >
  actor-needed attempt-unreadable brew-name-built-in brew-name-taken brew-needed brew-no-such-field
  brew-not-a-number brew-not-whole brew-number-outside cell-outside cell-unreadable cells-repeated
  check-advantage-as-formula check-takes-no-advantage check-takes-no-label value-is-no-check
  check-in-secret check-needs-character choice-missing choice-needed currency-hint dice-advantage-needs-d20
  dice-brackets dice-count-or-bonus dice-count-or-label dice-count-or-total dice-critical dice-empty
  dice-endless-explosion dice-endless-reroll dice-explode-from dice-explode-or-label dice-fraction
  dice-function dice-in-label dice-label-in-brackets dice-modifier-in-label dice-modifier-unknown dice-no-dice
  dice-no-faces dice-no-formula dice-no-such-face dice-none-kept dice-pool-compared dice-repeats dice-stray
  dice-target-in-brackets dice-times-or-explode dice-two-targets dice-unfinished dice-unknown-name
  dice-zero-dice dice-zero-divisor dice-zero-faces entered-face-unreadable farlands-dice-unreadable
  farlands-skill-exists farlands-status-ambiguous farlands-words-needed improvise-empty name-empty name-taken
  not-a-post not-an-option number-needed number-outside post-empty request-field-invalid request-field-missing
  roll-name-is-formula scene-check-unreadable scene-choices-alike scene-note-last size-outside size-unreadable
  span-is-moment span-outside span-unreadable time-unreadable trepet-brew-order-unreadable trepet-call-size
  trepet-change-zero trepet-check-size trepet-choice-needed trepet-faces-unreadable trepet-form-count
  trepet-form-empty trepet-form-fill-first trepet-form-repeated trepet-form-unfinished
  trepet-no-such-combination trepet-not-an-attack trepet-number-outside trepet-text-empty whisper-needs-hearer
  word-unknown request-field-unknown note-doubtful note-out-of-place number-ambiguous whole-number-needed
  word-ambiguous

# The thing, creature or situation that it is done to or with is not there.
missing: >
  item-not-there trepet-no-stock-endings
  creature-unknown each-unknown encounter-unknown farlands-blueprint-unknown farlands-card-unknown
  farlands-check-unknown farlands-holding-nobody farlands-item-unknown farlands-no-camp farlands-no-pair
  farlands-no-project farlands-no-sample farlands-no-shield farlands-no-targets farlands-no-weapon-to-strike
  farlands-nobody-burns farlands-not-engaged farlands-not-held farlands-not-hiding farlands-nothing-held
  farlands-nothing-to-coat farlands-nothing-to-salvage farlands-nothing-to-shoot farlands-status-absent
  farlands-status-unknown field-unknown item-not-owned no-companions no-creatures no-encounters no-fight
  no-fight-nearby no-fog no-heaps no-money no-open-form no-shop nobody-is-awaited nobody-to-fight
  not-a-companion nothing-to-choose nothing-to-show nothing-to-take picture-unknown saved-roll-unknown
  trepet-die-missing trepet-die-unknown trepet-no-atlas trepet-no-heroes trepet-no-items trepet-no-mana
  trepet-no-partner trepet-no-people trepet-no-place trepet-no-route trepet-no-such-limb trepet-no-such-status
  trepet-no-talks trepet-no-traits trepet-no-work trepet-nobody-notices trepet-nobody-unconscious
  no-gm-requests trepet-place-lost
