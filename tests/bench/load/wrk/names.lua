-- wrk does not say which request a reply answers. But our replies list the hero's name, so it spells the player's number.
local names = {}

local prefix = "Zq"
local letters = "bcdfghjklm"

function names.of(number)
  return prefix .. tostring(number):gsub("%d", function(digit) return letters:sub(digit + 1, digit + 1) end)
end

--- The hero named in a reply, if any.
function names.within(reply)
  local start = reply:find(prefix, 1, true)
  return start and reply:match("^%a+", start)
end

return names
