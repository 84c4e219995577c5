-- Alexa requests of about 2 KB, from a speaker with no screen. All but the request id and intent is built once a player.
local envelope = {}

local application = '"application":{"applicationId":"amzn1.ask.skill.5c1f0a52-7be4-4d19-9a63-08e2d7c4b1f6"}'
local device = "amzn1.ask.device." .. ("D4VK"):rep(39)
local token = ("t0Kn"):rep(170)
local timestamp = os.date("!%Y-%m-%dT%H:%M:%SZ")

--- Everything up to the request id.
function envelope.opening(number)
  -- Scrambled, since real ids do not arrive in the order of an index.
  local id = ("%08X%08d"):format(number * 2654435761 % 2 ^ 32, number)
  local user = '"user":{"userId":"amzn1.ask.account.' .. id:rep(13) .. '"}'
  return table.concat({
    '{"version":"1.0","session":{"new":false,"sessionId":"amzn1.echo-api.session.', id:rep(2), '",',
    application, ',"attributes":{},', user, '},"context":{"System":{', application, ",", user,
    ',"device":{"deviceId":"', device, '","supportedInterfaces":{}},"apiAccessToken":"', token, '"}},',
    '"request":{"type":"IntentRequest","locale":"en-US","timestamp":"', timestamp,
    '","requestId":"amzn1.echo-api.request.',
  })
end

--- Everything after the request id.
function envelope.intent(name, slot, value)
  local slots = slot and ('"%s":{"name":"%s","value":"%s","confirmationStatus":"NONE"}'):format(slot, slot, value) or ""
  return ('","intent":{"name":"%s","confirmationStatus":"NONE","slots":{%s}}}}'):format(name, slots)
end

function envelope.post(opening, request_id, intent)
  return "POST /alexa HTTP/1.1\r\nHost: " .. wrk.host .. ":" .. wrk.port
    .. "\r\nContent-Type: application/json\r\nContent-Length: " .. (#opening + #request_id + #intent)
    .. "\r\n\r\n" .. opening .. request_id .. intent
end

return envelope
