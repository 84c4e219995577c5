-- Ends a run after a number of replies. wrk only knows durations, and overlooks requests that are never answered.
local ffi = require("ffi")
ffi.cdef("int getpid(void); int kill(int pid, int signal);")

local SIGINT = 2
local NEVER_MS = 24 * 60 * 60 * 1000

local quota = {}

--- Returns wrk's `delay` hook, which parks every connection once `turns` requests have been let through.
function quota.gate(turns)
  local allowed = 0
  return function()
    allowed = allowed + 1
    return allowed <= turns and 0 or NEVER_MS
  end
end

--- Has this wrk stop and report, as Ctrl-C would.
function quota.finish()
  ffi.C.kill(ffi.C.getpid(), SIGINT)
end

return quota
