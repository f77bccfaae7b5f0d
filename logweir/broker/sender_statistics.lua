-- Adds a worker's last second to what is known of the traffic. Times are whole seconds.
--
--   lw:seen:1:sources     hash: source -> its habit, as JSON
--   lw:seen:1:hosts       hash: "<source> <host>" -> the same
--   lw:seen:1:counts      hash: "frames <source>", "latency <connector> <bucket>", "latency_ms <connector>", "untracked"
--   lw:seen:1:minute:<n>  hash: "received <connector>", "rejected <connector>"; it expires
--   lw:seen:1:pruned      set for a while after silent hosts were removed

local SOURCES, HOSTS, COUNTS, MINUTE, PRUNED = unpack(KEYS)
local notes = cjson.decode(ARGV[1])
local HALF_LIFE = 30 * 86400
-- A wrong clock keeps its distance from ours. A backlog or an old file does not, so it never stays this steady.
local STEADY_WITHIN, STEADY_FOR = 20, 60

local function learn_pause(habit, at)
  local pause = at - habit.last
  if pause <= 0 then return end
  -- The usual pause is the second longest, so that one outage is not taken for a habit.
  local fade = 0.5 ^ (pause / HALF_LIFE)
  local longest, usual = habit.longest * fade, habit.usual * fade
  habit.longest, habit.usual = math.max(longest, pause), math.max(usual, math.min(longest, pause))
  habit.last, habit.sightings = at, habit.sightings + 1
end

local function learn_offset(habit, at, offset)
  if not habit.anchor or math.abs(offset - habit.anchor) > STEADY_WITHIN then
    habit.anchor, habit.anchored_at = offset, at
  end
  if offset > 0 or at - habit.anchored_at >= STEADY_FOR then
    habit.skew = offset
  elseif habit.skew and math.abs(offset - habit.skew) > math.abs(habit.skew) / 2 then
    habit.skew = nil
  end
end

local function sight(key, name, stored, at, offset)
  local habit = stored and cjson.decode(stored)
  -- What was learnt while our own clock was ahead is of no use.
  if not habit or habit.last > tonumber(redis.call('TIME')[1]) + 600 then
    habit = {first = at, last = at, sightings = 1, longest = 0, usual = 0}
  end
  if offset ~= cjson.null and at >= habit.last then learn_offset(habit, at, offset) end
  learn_pause(habit, at)
  redis.call('HSET', key, name, cjson.encode(habit))
end

local function has_room(now)
  if redis.call('HLEN', HOSTS) >= notes.max_hosts and redis.call('SET', PRUNED, 1, 'NX', 'EX', 600) then
    local all = redis.call('HGETALL', HOSTS)
    for i = 1, #all, 2 do
      local habit = cjson.decode(all[i + 1])
      -- Names that came once, as made-up ones do, make way first.
      if now - habit.last > (habit.sightings == 1 and 600 or notes.forget_after) then redis.call('HDEL', HOSTS, all[i]) end
    end
  end
  return redis.call('HLEN', HOSTS) < notes.max_hosts
end

for name, count in pairs(notes.counts) do redis.call('HINCRBY', COUNTS, name, string.format('%d', count)) end
for name, count in pairs(notes.recent) do redis.call('HINCRBY', MINUTE, name, count) end
redis.call('EXPIRE', MINUTE, 600)
for name, at in pairs(notes.sources) do sight(SOURCES, name, redis.call('HGET', SOURCES, name), at, cjson.null) end
for name, seen in pairs(notes.hosts) do
  local stored = redis.call('HGET', HOSTS, name)
  if stored or has_room(seen[1]) then
    sight(HOSTS, name, stored, seen[1], seen[2])
  else
    redis.call('HINCRBY', COUNTS, 'untracked', 1)
  end
end
