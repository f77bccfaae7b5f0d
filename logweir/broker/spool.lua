-- Every change to the spool, each one atomic. An entry is one batch, named "<connector>:<batch id>".
--
--   lw:spool:entry:<name>       hash: format, state, attempts, failures, routed, lane, holder, bytes; `payload`, the
--                               first chunk of frames; `appended`, and each further chunk under its number
--   lw:spool:open               hash: "<connector>:<lane>" -> the entry that chunks are appended to
--   lw:spool:ready:<connector>  sorted set: the queued entries, in the order that workers take them
--   lw:spool:slow:<connector>   the same for the `slow` lane
--   lw:spool:isolating          the one slow entry that a worker may have
--   lw:spool:suspects           set: connectors with a batch that outlived a worker, until a slow one passes cleanly
--   lw:spool:due                sorted set: name -> when the sweep queues it
--   lw:spool:flight             hash: name -> "<frames> <spooled at> <weight>"
--   lw:spool:weight             hash: connector -> bytes held; "*" is the total, and "*routed" all that came through `auto`
--   lw:spool:resting            hash: connector whose circuit is open -> when one of its batches is next tried
--   lw:spool:active             sorted set: connector -> its latest commit
--   lw:spool:parts              hash: lane -> how many connectors its latest `auto` batch had
--   lw:spool:writer:<id>        the number of the last chunk that a reader appended
--
-- A state is open (no message yet), queued, claimed or waiting. A lane is usual, bulk (from a sender that floods) or
-- slow (it stalled a parser). Times are milliseconds on Redis's clock.

local DUE, FLIGHT, WEIGHT, OPEN = 'lw:spool:due', 'lw:spool:flight', 'lw:spool:weight', 'lw:spool:open'
local CIRCUITS, ACTIVE, SUSPECTS = 'lw:spool:resting', 'lw:spool:active', 'lw:spool:suspects'
local ISOLATING, PARTS, ROUTED = 'lw:spool:isolating', 'lw:spool:parts', '*routed'
local FORMAT = 2
-- What an entry and its Celery message cost Redis beyond the payload.
local OVERHEAD = 2048
-- Each connector in a batch costs a commit, so batches wait longer and grow larger as they have more connectors.
local ACTIVE_FOR, SHORTEST_WAIT, WAIT_EACH, LONGEST_WAIT = 6000, 700, 25, 1950
local BYTES_EACH, MOST_BYTES = 2 ^ 20, 6 * 2 ^ 20
local BULK_YIELDS, SLOW_BYTES = 300000, 4 * 2 ^ 20
-- Nothing waits this long, so a later time was set before the clock went back.
local FURTHEST = 65000

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function key(name) return 'lw:spool:entry:' .. name end
local function get(name, field) return redis.call('HGET', key(name), field) end
local function connector_of(name) return string.match(name, '^[^:]+') end
local function line(connector, lane) return (lane == 'slow' and 'lw:spool:slow:' or 'lw:spool:ready:') .. connector end
local function held(connector) return tonumber(redis.call('HGET', WEIGHT, connector) or 0) end

local function circuit_until(connector)
  local moment = tonumber(redis.call('HGET', CIRCUITS, connector))
  return moment and moment > now + FURTHEST and now or moment
end

local function flight_of(name)
  local frames, spooled_at, weight = string.match(redis.call('HGET', FLIGHT, name) or '', '(%d+) (%d+) (%d+)')
  return tonumber(frames), tonumber(spooled_at), tonumber(weight)
end

local function weigh(name, weight)
  if get(name, 'routed') == '1' then redis.call('HINCRBY', WEIGHT, ROUTED, weight) end
  redis.call('HINCRBY', WEIGHT, connector_of(name), weight)
  redis.call('HINCRBY', WEIGHT, '*', weight)
end

local function set_state(name, state, due)
  redis.call('HSET', key(name), 'state', state)
  redis.call('ZADD', DUE, due, name)
end

local function queue(name, rank)
  local lane = get(name, 'lane')
  set_state(name, 'queued', 'inf')
  redis.call('ZADD', line(connector_of(name), lane), 'NX', rank or now + (lane == 'bulk' and BULK_YIELDS or 0), name)
end

local function add(name, lane, payload, frames, spooled_at, routed)
  if redis.call('EXISTS', key(name)) == 1 then return false end
  redis.call('HSET', key(name), 'format', FORMAT, 'payload', payload, 'lane', lane, 'attempts', 0, 'failures', 0,
    'routed', routed)
  redis.call('HSET', FLIGHT, name, string.format('%d %d %d', frames, spooled_at, #payload + OVERHEAD))
  weigh(name, #payload + OVERHEAD)
  return true
end

local function close(name)
  local slot = connector_of(name) .. ':' .. (get(name, 'lane') or '')
  if redis.call('HGET', OPEN, slot) == name then redis.call('HDEL', OPEN, slot) end
end

-- The chunk joins the lane's open batch, or else begins one under `name`. Returns the batch, and any that it displaced.
local function join(name, lane, payload, frames, bytes, full_at)
  local slot = connector_of(name) .. ':' .. lane
  local open, displaced = redis.call('HGET', OPEN, slot), nil
  if open and tonumber(bytes) < full_at then
    local before, spooled_at, weight = flight_of(open)
    redis.call('HSET', key(open), redis.call('HINCRBY', key(open), 'appended', 1), payload)
    redis.call('HSET', FLIGHT, open, string.format('%d %d %d', before + frames, spooled_at, weight + #payload))
    weigh(open, #payload)
    name = open
  else
    add(name, lane, payload, frames, now, 0)
    redis.call('HSET', key(name), 'appended', 0, 'state', 'open')
    redis.call('HSET', OPEN, slot, name)
    displaced = open
  end
  if redis.call('HINCRBY', key(name), 'bytes', bytes) >= full_at then close(name) end
  return name, displaced
end

local function remove(name)
  local _, spooled_at, weight = flight_of(name)
  if not weight then return nil end
  -- The first write is a removal, which Redis allows even at `maxmemory`.
  redis.call('ZREM', DUE, name)
  redis.call('ZREM', line(connector_of(name), get(name, 'lane')), name)
  redis.call('HDEL', FLIGHT, name)
  weigh(name, -weight)
  redis.call('DEL', key(name))
  return spooled_at
end

-- A connector that holds little is let in even when the total is full, so that others' floods do not starve it.
-- `auto` answers for its parts too, or it could feed a stalled connector without end.
local function has_room(connector, most, most_total)
  local own, total = held(connector), held('*')
  if own >= tonumber(most) or total >= 1.5 * most_total then return false end
  if total >= tonumber(most_total) and own >= most / 32 then return false end
  return connector ~= 'auto' or held(ROUTED) < most_total / 2
end

local function is_isolating()
  local name = redis.call('GET', ISOLATING)
  return name and get(name, 'lane') == 'slow' and get(name, 'state') == 'claimed'
end

local commands = {}

function commands.put(name, lane, payload, frames, most, most_total)
  if not has_room(connector_of(name), most, most_total) then return 0 end
  if add(name, lane, payload, frames, now, 0) then queue(name) end
  return 1
end

-- Returns 1 if it queued the batch, which then needs a message.
function commands.ready(name)
  if not name or get(name, 'state') ~= 'open' then return 0 end
  queue(name)
  return 1
end

-- Returns how many messages to send now and, if a batch was opened under `name`, how long until it needs its own.
function commands.append(name, lane, payload, frames, bytes, writer, number, wait, most, most_total)
  local connector, written = connector_of(name), 'lw:spool:writer:' .. writer
  if redis.call('GET', written) == number then return {0} end
  if not has_room(connector, lane == 'bulk' and most or 1.25 * most, most_total) then return nil end
  redis.call('SET', written, number, 'EX', 3600)
  local parts = connector == 'auto' and tonumber(redis.call('HGET', PARTS, lane)) or 1
  local full_at = math.min(BYTES_EACH * math.max(parts, 1), MOST_BYTES)
  local batch, displaced = join(name, lane, payload, frames, bytes, full_at)
  local messages = commands.ready(displaced)
  if tonumber(get(batch, 'bytes')) >= full_at then return {messages + commands.ready(batch)} end
  if batch ~= name then return {messages} end
  local others = math.max(redis.call('ZCOUNT', ACTIVE, now - ACTIVE_FOR, now) - 1, 0)
  wait = tonumber(wait) or math.min(SHORTEST_WAIT + WAIT_EACH * others, LONGEST_WAIT)
  set_state(name, 'open', now + wait + 1000)
  return {messages, wait}
end

-- Takes the connector's next batch, which closes it. Slow batches are taken one at a time, whatever their connectors.
function commands.claim(connector, holder, lease)
  local from = line(connector, 'slow')
  if redis.call('EXISTS', from) == 0 or is_isolating() then from = line(connector) end
  local name = redis.call('ZRANGE', from, 0, 0)[1]
  if not name then return nil end
  if tonumber(get(name, 'format')) > FORMAT then return redis.error_reply('the spool was written by a newer logweir') end
  redis.call('ZREM', from, name)
  local circuit = circuit_until(connector)
  if circuit and circuit > now then return set_state(name, 'waiting', now) end
  if circuit then redis.call('HSET', CIRCUITS, connector, now + lease) end
  close(name)
  set_state(name, 'claimed', now + lease)
  redis.call('HSET', key(name), 'holder', holder)
  local attempts, is_slow = redis.call('HINCRBY', key(name), 'attempts', 1), get(name, 'lane') == 'slow'
  if attempts > 1 then redis.call('SADD', SUSPECTS, connector) end
  if is_slow then redis.call('SET', ISOLATING, name) end
  local chunks, appended = {get(name, 'payload')}, get(name, 'appended')
  for number = 1, tonumber(appended or 0) do chunks[number + 1] = get(name, number) end
  local flags = {tonumber(get(name, 'routed')), appended and 1 or 0, is_slow and 1 or 0}
  flags[4] = redis.call('SISMEMBER', SUSPECTS, connector)
  return {name, chunks, attempts, flags}
end

function commands.renew(lease, ...)
  for _, name in ipairs({...}) do
    if get(name, 'state') == 'claimed' then redis.call('ZADD', DUE, 'XX', now + lease, name) end
  end
end

function commands.end_leases(holder)
  for _, name in ipairs(redis.call('HKEYS', FLIGHT)) do
    if get(name, 'holder') == holder and get(name, 'state') == 'claimed' then redis.call('ZADD', DUE, now, name) end
  end
end

-- The worker came back in good order, so this attempt does not count towards suspecting poison.
local function give_back(name)
  if get(name, 'state') ~= 'claimed' then return false end
  redis.call('HSET', key(name), 'attempts', math.max(get(name, 'attempts') - 1, 0))
  return true
end

function commands.defer(name, circuit, ...)
  if not give_back(name) then return end
  if circuit ~= '0' then redis.call('HSET', CIRCUITS, connector_of(name), now + circuit) end
  local pauses = {...}
  set_state(name, 'waiting', now + pauses[math.min(redis.call('HINCRBY', key(name), 'failures', 1), #pauses)])
end

function commands.set_aside(name)
  if not give_back(name) then return end
  redis.call('HSET', key(name), 'lane', 'slow')
  queue(name)
end

function commands.acquit(connector) redis.call('SREM', SUSPECTS, connector) end

-- Returns those that were still there.
function commands.drop(...)
  local dropped = {}
  for _, name in ipairs({...}) do
    if remove(name) then dropped[#dropped + 1] = name end
    redis.call('HDEL', CIRCUITS, connector_of(name))
    redis.call('ZADD', ACTIVE, now, connector_of(name))
  end
  return dropped
end

-- Swaps an `auto` batch for its parts, given as name, payload, frames, bytes and fate. Only the first caller succeeds.
-- Returns the parts that stay claimed, and those that need a message.
function commands.split(name, holder, lease, ...)
  if get(name, 'routed') ~= '0' then return {{}, {}} end
  local lane = get(name, 'lane') == 'bulk' and 'bulk' or 'usual'
  local spooled_at, parts, claimed, queued = remove(name), {...}, {}, {}
  redis.call('HSET', PARTS, lane, #parts / 5)
  for i = 1, #parts, 5 do
    local part, payload, frames, bytes, fate = unpack(parts, i, i + 4)
    if fate == 'slow' then
      local batch = join(part, 'slow', payload, frames, bytes, SLOW_BYTES)
      if commands.ready(batch) == 1 then queued[#queued + 1] = batch end
    elseif add(part, lane, payload, frames, spooled_at, 1) then
      if circuit_until(connector_of(part)) then
        set_state(part, 'waiting', now)
      elseif fate == 'claimed' then
        set_state(part, 'claimed', now + lease)
        redis.call('HSET', key(part), 'holder', holder)
        claimed[#claimed + 1] = part
      else
        queue(part)
        queued[#queued + 1] = part
      end
    end
  end
  return {claimed, queued}
end

-- Queues what is due, ahead of any backlog; a connector whose circuit is open gets one batch, as a probe. Returns each
-- connector with how many batches a worker could take now.
function commands.sweep(limit)
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', DUE, now + FURTHEST, '(inf')) do redis.call('ZADD', DUE, now, name) end
  for _, name in ipairs(redis.call('ZRANGEBYSCORE', DUE, '-inf', now, 'LIMIT', 0, limit)) do
    local connector = connector_of(name)
    local circuit = circuit_until(connector)
    if circuit and (circuit > now or redis.call('EXISTS', line(connector)) == 1) then
      redis.call('ZADD', DUE, now, name)
    else
      queue(name, select(2, flight_of(name)) - BULK_YIELDS)
    end
  end
  local ready, weights, may_isolate = {}, redis.call('HGETALL', WEIGHT), not is_isolating()
  for i = 1, #weights, 2 do
    if weights[i + 1] ~= '0' then
      local slow = may_isolate and redis.call('EXISTS', line(weights[i], 'slow')) or 0
      ready[#ready + 1] = {weights[i], redis.call('ZCARD', line(weights[i])) + slow}
    end
  end
  return ready
end

function commands.flight() return {now, redis.call('HGETALL', FLIGHT)} end

return commands[ARGV[1]](unpack(ARGV, 2))
