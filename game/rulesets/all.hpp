// The one list of rulesets. Each is a folder here and one in narration/rulesets, and is a namespace in both layers.
// The hideout introduces the venues in this order. Whoever includes this defines RULESET first.

RULESET(arena)
RULESET(expeditions)
RULESET(trials)
RULESET(hunts)
RULESET(wilds)
