-- Every change to the spool, each one atomic. An entry is named "<connector>:<batch id>".
--
--   lw:spool:entry:<name>  hash: payload, state (queued, claimed or waiting), queued_at, attempts, failures, routed,
--                          resent
--   lw:spool:due           sorted set: name -> when the sweep next looks at it
--   lw:spool:flight        hash: name -> "<frames> <spooled at> <weight>"
--   lw:spool:weight        hash: connector -> bytes held; "*" is the total, and "*routed" all that came through `auto`
--   lw:spool:frontier      hash: connector -> the latest queued_at whose first message a worker has taken
--   lw:spool:resting       hash: connector whose store is failing -> when one of its batches is next tried
--
-- Times are milliseconds on Redis's clock.

local DUE, FLIGHT, WEIGHT, FRONTIER = 'lw:spool:due', 'lw:spool:flight', 'lw:spool:weight', 'lw:spool:frontier'
local RESTING, ROUTED = 'lw:spool:resting', '*routed'
local FORMAT = 1
-- What an entry and its Celery message cost Redis beyond the payload.
local OVERHEAD = 2048

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function key(name) return 'lw:spool:entry:' .. name end
local function connector_of(name) return string.match(name, '^[^:]+') end
local function held(connector) return tonumber(redis.call('HGET', WEIGHT, connector) or 0) end

local function rests_until(connector) return tonumber(redis.call('HGET', RESTING, connector)) end

local function weigh(name, weight)
  if redis.call('HGET', key(name), 'routed') == '1' then redis.call('HINCRBY', WEIGHT, ROUTED, weight) end
  redis.call('HINCRBY', WEIGHT, connector_of(name), weight)
  redis.call('HINCRBY', WEIGHT, '*', weight)
end

local function add(name, payload, frames, spooled_at, state, wait, routed)
  if redis.call('EXISTS', key(name)) == 1 then return false end
  local weight = #payload + OVERHEAD
  redis.call('HSET', key(name), 'format', FORMAT, 'payload', payload, 'state', state, 'queued_at', now,
    'attempts', 0, 'failures', 0, 'routed', routed)
  redis.call('ZADD', DUE, now + wait, name)
  redis.call('HSET', FLIGHT, name, string.format('%d %d %d', frames, spooled_at, weight))
  weigh(name, weight)
  return true
end

local function remove(name)
  local flight = redis.call('HGET', FLIGHT, name)
  if not flight then return nil end
  local _, spooled_at, weight = string.match(flight, '(%d+) (%d+) (%d+)')
  -- The first write is a removal, which Redis allows even at `maxmemory`.
  redis.call('ZREM', DUE, name)
  redis.call('HDEL', FLIGHT, name)
  weigh(name, -tonumber(weight))
  redis.call('DEL', key(name))
  return tonumber(spooled_at)
end

local commands = {}

-- A connector that holds little is let in even when the total is full, so that others' floods do not starve it.
-- `auto` answers for its parts too, or it could feed a stalled connector without end.
function commands.put(name, payload, frames, wait, most, most_total)
  local connector, total = connector_of(name), held('*')
  local own = held(connector)
  if own >= tonumber(most) or total >= 1.5 * most_total then return 0 end
  if total >= tonumber(most_total) and own >= most / 32 then return 0 end
  if connector == 'auto' and held(ROUTED) >= most_total / 2 then return 0 end
  add(name, payload, frames, now, 'queued', wait, 0)
  return 1
end

function commands.claim(name, lease)
  local entry = redis.call('HMGET', key(name), 'state', 'queued_at', 'routed', 'format', 'resent')
  if not entry[1] then return nil end
  if tonumber(entry[4]) > FORMAT then return redis.error_reply('the spool was written by a newer logweir') end
  local connector = connector_of(name)
  if not entry[5] and tonumber(entry[2]) > tonumber(redis.call('HGET', FRONTIER, connector) or 0) then
    redis.call('HSET', FRONTIER, connector, entry[2])
  end
  if entry[1] ~= 'queued' and tonumber(redis.call('ZSCORE', DUE, name)) > now then return nil end
  local rest = rests_until(connector)
  if rest and rest > now then
    redis.call('HSET', key(name), 'state', 'waiting')
    redis.call('ZADD', DUE, now, name)
    return nil
  end
  if rest then redis.call('HSET', RESTING, connector, now + lease) end
  redis.call('HSET', key(name), 'state', 'claimed')
  redis.call('ZADD', DUE, now + lease, name)
  return {redis.call('HGET', key(name), 'payload'), redis.call('HINCRBY', key(name), 'attempts', 1), tonumber(entry[3])}
end

function commands.renew(lease, ...)
  for _, name in ipairs({...}) do
    if redis.call('HGET', key(name), 'state') == 'claimed' then redis.call('ZADD', DUE, 'XX', now + lease, name) end
  end
end

-- The worker came back in good order, so this attempt does not count towards suspecting poison.
function commands.defer(name, longest, rest)
  if redis.call('EXISTS', key(name)) == 0 then return end
  if rest ~= '0' then redis.call('HSET', RESTING, connector_of(name), now + rest) end
  local failures = redis.call('HINCRBY', key(name), 'failures', 1)
  local attempts = tonumber(redis.call('HGET', key(name), 'attempts'))
  redis.call('HSET', key(name), 'state', 'waiting', 'attempts', math.max(attempts - 1, 0))
  redis.call('ZADD', DUE, now + math.min(500 * 2 ^ math.min(failures, 10), tonumber(longest)), name)
end

function commands.drop(name)
  remove(name)
  redis.call('HDEL', RESTING, connector_of(name))
end

-- Swaps an `auto` batch for its parts, given as name, payload, frames, state. Only the first caller succeeds.
function commands.split(name, wait, ...)
  if redis.call('HGET', key(name), 'routed') ~= '0' then return {} end
  local spooled_at, parts, taken = remove(name), {...}, {}
  for i = 1, #parts, 4 do
    local part, payload, frames, state = unpack(parts, i, i + 3)
    if rests_until(connector_of(part)) then
      add(part, payload, frames, spooled_at, 'waiting', 0, 1)
    elseif add(part, payload, frames, spooled_at, state, wait, 1) then
      taken[#taken + 1] = part
    end
  end
  return taken
end

-- A queued entry's message is lost only if its queue is empty or a later message has been taken. Sending it again
-- in any other case would multiply a backlog. A resting connector gets one message, to find out whether it is back.
function commands.sweep(wait, limit)
  local stale, lengths, probed = {}, {}, {}
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', DUE, '-inf', now, 'LIMIT', 0, limit)) do
    local connector = connector_of(name)
    local entry = redis.call('HMGET', key(name), 'state', 'queued_at')
    lengths[connector] = lengths[connector] or redis.call('LLEN', 'ingest.' .. connector)
    local passed = tonumber(entry[2]) < tonumber(redis.call('HGET', FRONTIER, connector) or 0)
    local rest, due = rests_until(connector), now + wait
    if rest and (rest > now or probed[connector]) then
      due = now
    elseif entry[1] ~= 'queued' or lengths[connector] == 0 or passed then
      redis.call('HSET', key(name), 'state', 'queued', 'queued_at', now, 'resent', 1)
      stale[#stale + 1] = name
      probed[connector] = true
    end
    redis.call('ZADD', DUE, due, name)
  end
  return stale
end

function commands.rivals(connector)
  for _, other in ipairs(redis.call('HKEYS', WEIGHT)) do
    if other ~= connector and redis.call('LLEN', 'ingest.' .. other) > 0 then return 1 end
  end
  return 0
end

function commands.flight() return {now, redis.call('HGETALL', FLIGHT)} end

return commands[ARGV[1]](unpack(ARGV, 2))
