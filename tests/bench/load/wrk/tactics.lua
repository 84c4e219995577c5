-- Plays by the game's first suggestion, which leads from fight to fight. A fixed cycle would soon outgrow its enemies.
local envelope = require("envelope")

local tactics = {}

local attack = envelope.intent("AttackIntent")
local guard = envelope.intent("GuardIntent")
local yes = envelope.intent("AMAZON.YesIntent")
local by_verb = {
  attack = attack,
  guard = guard,
  drink = envelope.intent("PotionIntent"),
  explore = envelope.intent("ExploreIntent"),
  be = envelope.intent("ChooseClassIntent", "class", "fighter"),
}
local lead_ins = { "You can say ", "Try ", "Say ", "Will it be " }

tactics.opening_move = attack

--- Where the reprompt's list of suggestions starts.
local function suggestions_at(reply)
  local reprompt = reply:find('"reprompt"', 1, true)
  local _, speak = reply:find("<speak>", reprompt, true)
  for _, lead_in in ipairs(lead_ins) do
    if speak and reply:sub(speak + 1, speak + #lead_in) == lead_in then
      return speak + #lead_in + 1
    end
  end
end

local function suggested_move(reply)
  local start = suggestions_at(reply)
  if not start then
    return attack
  end
  local verb = reply:match("^%a+", start)
  if verb == "choose" then
    return envelope.intent("ChooseIntent", "choice", (reply:match("^choose ([%a' ]+)", start):gsub(" or .*", "")))
  end
  -- Any other suggestion is also the question that the reply ends on.
  return by_verb[verb] or yes
end

--- Guards after each attack that leaves the fight going. Without that, rounds are barely half of all turns.
function tactics.next_move(move, reply)
  local suggested = suggested_move(reply)
  return move == attack and suggested == attack and tactics.was_round(move, reply) and guard or suggested
end

--- A round reports the hero's health and a refusal does not. Rounds that other moves start are left out.
function tactics.was_round(move, reply)
  return (move == attack or move == guard) and reply:find(" health", 1, true) ~= nil
end

function tactics.is_apology(reply)
  return reply:find("Sorry, I c", 1, true) ~= nil
end

return tactics
