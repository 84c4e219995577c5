-- wrk -t1 -s players.lua URL -- MODE RUN PLAYERS STRIDE TURNS, from this folder.
-- MODE is `enrol`, which names each hero, or `fight`. RUN keeps request ids unique among runs. The players are numbered
-- STRIDE, 2 * STRIDE and so on. With TURNS of 0 the run lasts for wrk's duration. The last line printed is JSON.
local envelope = require("envelope")
local names = require("names")
local quota = require("quota")
local tactics = require("tactics")

local enrolling, run, count, stride, turns
local players, by_name = {}, {}
local sent = -1 -- wrk asks for one request only to check it.

-- Global, so that `done` can fetch it from the thread.
tally = { answered = 0, named = 0, rounds = 0, apologies = 0, non200 = 0 }

function init(args)
  enrolling, run = args[1] == "enrol", args[2]
  count, stride, turns = tonumber(args[3]), tonumber(args[4]), tonumber(args[5])
  if turns > 0 then
    delay = quota.gate(turns)
  end
  for index = 1, enrolling and 0 or count do
    players[index] = { opening = envelope.opening(index * stride), move = tactics.opening_move }
    by_name[names.of(index * stride)] = players[index]
  end
end

function request()
  local index, id = sent % count + 1, run .. "-" .. sent
  sent = sent + 1
  if enrolling then
    local number = index * stride
    return envelope.post(envelope.opening(number), id, envelope.intent("RenameIntent", "name", names.of(number)))
  end
  return envelope.post(players[index].opening, id, players[index].move)
end

local function add(key, happened)
  tally[key] = tally[key] + (happened and 1 or 0)
end

function response(status, _, reply)
  local name = names.within(reply)
  local player = by_name[name]
  add("answered", true)
  add("non200", status ~= 200)
  add("apologies", tactics.is_apology(reply))
  add("named", name)
  if player then
    add("rounds", tactics.was_round(player.move, reply))
    player.move = tactics.next_move(player.move, reply)
  end
  if tally.answered == turns then
    quota.finish()
  end
end

local only_thread

function setup(thread)
  assert(not only_thread, "use one thread, or two would play the same heroes")
  only_thread = thread
end

function done(summary, latency)
  local report, errors = only_thread:get("tally"), summary.errors
  report.seconds = summary.duration / 1e6
  report.p50, report.p99, report.slowest = latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, latency.max / 1e3
  report.socketErrors, report.timeouts = errors.connect + errors.read + errors.write, errors.timeout
  local fields = {}
  for key, value in pairs(report) do
    fields[#fields + 1] = ('"%s":%s'):format(key, value)
  end
  print("{" .. table.concat(fields, ",") .. "}")
end
