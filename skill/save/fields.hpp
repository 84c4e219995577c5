#pragma once

#include "skill/save/records.hpp"

// The save format: each record's fields under the names that they are saved by. One list serves both
// reading and writing. Players' saves depend on these names, so none may change. A field that is zero, false
// or empty is left out, so one whose default is anything else must be listed with `always`.

namespace lantern::skill::saved {

// clang-format off
void fields(auto& io, game::Square& v) { io("x", v.x)("y", v.y); }
void fields(auto& io, game::Person& v) { io("name", v.name)("pronoun", v.pronoun); }
void fields(auto& io, game::Notice& v) { io("kind", v.kind)("who", v.who); }
void fields(auto& io, game::News& v) {
  io("notices", v.notices)("defeated", v.defeated)("gold", v.gold)("levelled", v.levelled)
    ("zone_vanished", v.zone_vanished)("kit_replaced", v.kit_replaced)("found", v.found)
    ("warband_level", v.warband_level)("paid_for_lost_gear", v.paid_for_lost_gear);
}
void fields(auto& io, game::Effect& v) { io("id", v.id)("rounds", v.rounds)("amount", v.amount); }
void fields(auto& io, game::Gear& v) {
  io("item", v.item).always("level", v.level)("rarity", v.rarity)("properties", v.properties)("ability", v.ability);
}
void fields(auto& io, game::Find& v) { io("id", v.id)("rarity", v.rarity); }
void fields(auto& io, game::Kit& v) {
  io("worn", v.worn)("bag", v.bag)("gems", v.gems)("skills", v.skills)("stars", v.stars)
    ("paragon_points", v.paragon_points)("paragon", v.paragon)("bought", v.bought)("shopped_at", v.shopped_at);
}
void fields(auto& io, game::Waypoint& v) { io("zone", v.zone)("square", v.square)("tier", v.tier); }
void fields(auto& io, game::Journey& v) {
  io("marks", v.marks)("keepsakes", v.keepsakes)("checkpoints", v.checkpoints)("way_back", v.way_back)
    ("deepest_rift", v.deepest_rift)("modifiers", v.modifiers);
}
void fields(auto& io, game::Allegiance& v) { io("id", v.warband)("level", v.level)("tribute", v.tribute); }
void fields(auto& io, game::HitStep& v) { io("kind", v.kind)("before", v.before)("after", v.after); }
void fields(auto& io, game::Hit& v) { io("steps", v.steps); }
void fields(auto& io, game::Summand& v) { io("term", v.term)("amount", v.amount); }
void fields(auto& io, game::D20& v) { io("purpose", v.purpose)("die", v.die)("bonus", v.bonus)("against", v.against); }
void fields(auto& io, game::Entry& v) { io("step", v.operation)("by", v.by)("tenths", v.tenths)("sides", v.sides); }
void fields(auto& io, game::Reckoning& v) { io("roll", v.roll)("steps", v.entries); }
void fields(auto& io, game::Blow& v) {
  io("foe", v.foe.text)("chance", v.chance.value)("hit", v.hit)("reckoning", v.reckoning);
}
void fields(auto& io, game::RoundRecord& v) { io("dealt", v.dealt)("taken", v.taken)("defeated", v.defeated); }
void fields(auto& io, game::Hero& v) {
  io("id", v.id)("person", v.person)("class", v.hero_class)("weapon", v.weapon).always("level", v.level)
    ("experience", v.experience)("gold", v.gold)("health", v.health)("potions", v.supplies.potions)
    ("mends", v.supplies.mends)("revives", v.supplies.revives)("life", v.life)("place", v.place)("rounds", v.rounds)
    ("last_played", v.last_played)("log", v.memory.rounds)("dealt", v.memory.dealt)("taken", v.memory.taken)
    ("news", v.news)("kit", v.kit)("effects", v.effects)("attacks", v.attacks)("journey", v.journey)
    ("warband", v.allegiance);
}
void fields(auto& io, game::Invitation& v) { io("code", v.code)("expires", v.expires); }
void fields(auto& io, game::wilds::Enemy& v) {
  io("id", v.id)("kind", v.kind)("health", v.health)("square", v.square)("home", v.home)("facing", v.facing)
    ("alert", v.alert)("winding_up_at", v.winding_up_at)("level", v.level)("effects", v.effects)("meter", v.meter);
}
void fields(auto& io, game::wilds::Revenant& v) { io("enemy", v.enemy)("seconds", v.seconds); }
void fields(auto& io, game::wilds::Visitor& v) {
  io("id", v.id)("square", v.square)("facing", v.facing)("sheltered", v.sheltered)("turns_behind", v.turns_behind)
    ("fight_experience", v.spoils.experience)("fight_gold", v.spoils.gold)("best_find", v.spoils.best)
    ("found", v.spoils.found)("meter", v.meter);
}
void fields(auto& io, game::wilds::ZoneState& v) {
  io("id", v.id)("enemies", v.enemies)("visitors", v.visitors).always("reward", v.reward.value)("tier", v.tier)
    ("modifiers", v.modifiers)("revenants", v.revenants);
}

void fields(auto& io, game::expeditions::Attributes& v) {
  for (const auto attribute : game::values_of<game::expeditions::Attribute>()) { io(game::name_of(attribute), v[attribute]); }
}
void fields(auto& io, game::expeditions::Member& v) {
  io("id", v.id)("stats", v.attributes).always("level", v.level)("experience", v.experience)
    ("build_points", v.build_points)("health", v.health)("spell_points", v.spell_points)("weapon", v.weapon)
    ("armor", v.armor)("poisoned", v.poisoned)("petrified", v.petrified)("dazed", v.dazed_rounds)
    ("last_stand", v.made_last_stand);
}
void fields(auto& io, game::expeditions::Fight& v) {
  io("monster", v.monster)("foes", v.foes)("met", v.met)("warded", v.warded);
}
void fields(auto& io, game::expeditions::Lights& v) {
  io("torches", v.torches)("oil", v.oil)("lantern", v.lantern)("lit", v.lit)("left", v.left);
}
void fields(auto& io, game::expeditions::Company& v) {
  io("members", v.members)("purse", v.purse)("debt", v.debt)("ground", v.ground)("fight", v.fight)
    ("lights", v.lights)("seconds", v.seconds)("weather", v.weather)("fights", v.fights);
}
void fields(auto& io, game::arena::Story& v) {
  io("winner", v.verdict.winner).always("ending", v.verdict.ending)("first", v.first)("turns", v.turns)
    ("winners_health", v.winners_health)("turning_point", v.turning_point)("telling", v.telling)("dealt", v.dealt)
    ("taken", v.taken);
}
void fields(auto& io, game::arena::Career& v) {
  io("build", v.build)("rung", v.rung)("best_rung", v.best_rung)("best_run", v.best_run)
    ("duel_paid_at", v.duel_paid_at)("mode", v.mode)("rewards", v.rewards)("beasts", v.beasts)("run", v.run)
    ("run_wins", v.run_wins)("offers", v.offers)("drafted", v.drafted[game::arena::Side::player])
    ("house_drafted", v.drafted[game::arena::Side::opponent])("last_bout", v.last_bout);
}
void fields(auto& io, game::trials::Fighter& v) { io("id", v.id)("health", v.health)("temporary", v.temporary); }
void fields(auto& io, game::trials::TacticUse& v) { io("id", v.id)("times", v.times)("last_round", v.last_round); }
void fields(auto& io, game::trials::Attempt& v) {
  io("trial", v.trial).always("round", v.round)("friends", v.friends)("foes", v.foes)("tactics", v.tactics)
    ("aimed_at", v.aimed_at)("sent", v.sent)("easiest", v.easiest);
}
void fields(auto& io, game::trials::Record& v) {
  io("difficulty", v.difficulty)("won", v.won)("attempt", v.attempt)("latest", v.latest);
}
void fields(auto& io, game::hunts::Deed& v) {
  io("move", v.move)("spot", v.spot)("warned", v.warned)("knocked", v.knocked)("knockback", v.knockback)("from", v.from);
}
void fields(auto& io, game::hunts::Hunter& v) {
  io("id", v.id)("health", v.health)("bleeding", v.bleeding)("side", v.side)("warned_of", v.warned_of)
    ("dash_ready", v.dash_ready)("evaded", v.evaded)("took_part", v.took_part)("deed", v.deed);
}
void fields(auto& io, game::hunts::Quarry& v) {
  io("id", v.id)("health", v.health)("meter", v.meter.level)("hit_at", v.meter.time)("staggered", v.staggered);
}
void fields(auto& io, game::hunts::Chase& v) {
  io("hunt", v.hunt)("wave", v.wave).always("beat", v.beat).always("wave_began", v.wave_began)
    .always("scaled_for", v.scaled_for)("hunters", v.hunters)("beasts", v.beasts)("absent", v.absent);
}
void fields(auto& io, game::hunts::Knock& v) { io("by", v.by)("own", v.own)("beast", v.beast)("tied", v.tied); }
void fields(auto& io, game::hunts::Ending& v) {
  io("hunt", v.hunt)("won", v.won)("called_off", v.called_off)("experience", v.experience)("gold", v.gold)("parts", v.parts);
}
void fields(auto& io, game::hunts::Tidings& v) {
  io("slain", v.slain)("staggered", v.staggered)("knock", v.knock)("avoided", v.avoided)("lost", v.lost)
    ("struck_by", v.struck_by)("fell", v.fell)("bled_out", v.bled_out)("revived_by", v.revived_by)
    ("new_wave", v.new_wave)("ending", v.ending);
}
void fields(auto& io, game::hunts::Trophies& v) {
  io("parts", v.parts)("crafted", v.crafted)("wielded", v.wielded)("won", v.won)("latest", v.latest)("tidings", v.tidings);
}
void fields(auto& io, game::Pursuits& v) { io("company", v.company)("arena", v.arena)("trials", v.trials); }

void fields(auto& io, intents::Heard& v) { io("intent", v.intent)("slots", v.slots); }
void fields(auto& io, intents::Understanding& v) { io("chain", v.chain)("perhaps", v.perhaps); }

void fields(auto& io, narration::Counted& v) { io("noun", v.noun).always("count", v.count); }
void fields(auto& io, narration::Choices& v) { io("items", v.items); }
void fields(auto& io, narration::Nouns& v) { io("items", v.items)("either", v.either); }
void fields(auto& io, narration::People& v) { io("items", v.items)("either", v.either); }
void fields(auto& io, narration::Line& v) { io("key", v.key)("arguments", v.arguments); }
void fields(auto& io, narration::Spoken& v) { io("message", v.message)("wording", v.wording)("ssml", v.ssml); }
void fields(auto& io, narration::Variants::Deck& v) { io("heard", v.heard)("last", v.last)("shuffles", v.shuffles); }

void fields(auto& io, Question& v) { io("heard", v.heard)("slot", v.slot)("prompt", v.prompt)("answers", v.answers); }
void fields(auto& io, LastReply& v) { io("sentences", v.sentences)("reprompt", v.reprompt)("secret", v.secret); }
void fields(auto& io, Dialogue& v) {
  io("question", v.question)("offer", v.offer)("last", v.last)("more", v.more)("it", v.focus.enemy)
    ("last_action", v.last_action)("misheard", v.misheard)("detail", v.delivery.detail)("pace", v.delivery.pace)
    ("variant_seed", v.delivery.variants.seed)("variants", v.delivery.variants.decks)("practice", v.practice);
}

void fields(auto& io, MemberSummary& v) { io("name", v.name)("health", v.health)("max_health", v.max_health); }
void fields(auto& io, PartySummary& v) { io("code", v.code)("members", v.members); }
void fields(auto& io, Summary& v) {
  io("hero", v.hero)("class", v.hero_class)("weapon", v.weapon)("place", v.place)("location", v.location)
    ("level", v.level)("experience", v.experience)("gold", v.gold)("health", v.health)("max_health", v.max_health)
    ("potions", v.potions)("downed", v.downed)("in_combat", v.in_combat)("rounds", v.rounds)("enemies", v.enemies)
    ("map", v.map)("party", v.party)("effects", v.effects)("worn", v.worn)("bag", v.bag)("skills", v.skills)
    ("goal", v.goal)("warband", v.warband)("tier", v.tier);
}
void fields(auto& io, Reply& v) {
  io("intent", v.intent)("sentences", v.sentences)("reprompt", v.reprompt)("pace", v.pace)
    ("end_session", v.end_session)("suggestions", v.suggestions)("word_limit", v.word_limit)("caption", v.caption)
    ("names", v.names)("state", v.state);
}

void fields(auto& io, Session& v) { io("id", v.id)("player", v.player); }
void fields(auto& io, Account& v) {
  io("players", v.players)("players_made", v.players_made)("voices", v.voices)("sessions", v.sessions)
    ("answered", v.answered);
}
void fields(auto& io, Hold& v) { io("stretch", v.stretch)("turns", v.turns); }
void fields(auto& io, Player& v) {
  io("party", v.party)("turns", v.turns)("dialogue", v.dialogue)("move_code", v.move_code)("reports", v.reports)
    ("journal", v.journal);
}
void fields(auto& io, PartySave& v) {
  io("dice", v.state.party.dice.state)("heroes", v.state.party.heroes)("invitation", v.state.party.invitation)
    ("zones", v.state.wilds.zones)("pursuits", v.state.pursuits)("hunt", v.state.lodge.chase)
    ("trophies", v.state.lodge.trophies)("stretch", v.stretch)("stretch_length", v.stretch_length);
}
void fields(auto& io, Warband& v) { io("experience", v.experience)("members", v.members)("code", v.code); }
void fields(auto& io, Contender& v) { io("person", v.person)("build", v.build)("fame", v.fame); }
void fields(auto& io, DuelResult& v) { io("challenger", v.challenger)("winner", v.winner); }
void fields(auto& io, Inbox& v) { io("duels", v.duels); }
void fields(auto& io, Standing& v) { io("player", v.id)("fame", v.fame); }
void fields(auto& io, Rankings& v) { io("standings", v.standings); }
void fields(auto& io, CodeTarget& v) { io("target", v.target)("account", v.account)("expires", v.expires); }
void fields(auto& io, Snapshot& v) {
  io("time", v.time)("parties", v.parties)("players", v.players)("speakers", v.speakers);
}
void fields(auto& io, Stretch& v) { io("continues", v.continues)("holders", v.holders)("mentions", v.mentions); }
void fields(auto& io, JournalEntry& v) {
  io("player", v.player)("time", v.time)("locale", v.locale)("edition", v.edition)("understood", v.understood)
    ("words", v.words)("speech", v.speech).always("replayable", v.replayable);
}
void fields(auto& io, Report& v) { io("journal", v.journal); }
void fields(auto& io, ApiKey& v) { io("name", v.name)("hash", v.hash)("made", v.made)("revoked", v.revoked); }
void fields(auto& /*io*/, Mark& /*v*/) {}
// clang-format on

/// The names of a message argument's types, in the order of `narration::Value`.
inline constexpr auto value_tags = game::name_list("number", "text", "choices", "nouns", "people");

}  // namespace lantern::skill::saved
