-- Learns which fields each sender's events have, from workers' samples.
--
--   lw:seen:1:fields  hash: "<source> <connector> <host>" -> JSON: `last`, `example`, and for each field
--                     how many samples had it, how many in a row have not, and the longest such run that ended

local FIELDS, notes = KEYS[1], cjson.decode(ARGV[1])
local now = tonumber(redis.call('TIME')[1])

local function has_room()
  if redis.call('HLEN', FIELDS) < notes.most then return true end
  local some = redis.call('HRANDFIELD', FIELDS, 8, 'WITHVALUES')
  for i = 1, #some, 2 do
    if now - cjson.decode(some[i + 1]).last > notes.forget_after then return redis.call('HDEL', FIELDS, some[i]) end
  end
end

for sender, sampled in pairs(notes.senders) do
  local stored = redis.call('HGET', FIELDS, sender)
  if stored or has_room() then
    local known = stored and cjson.decode(stored) or {fields = {}}
    for field, marks in pairs(sampled.marks) do
      local had, missed, longest = unpack(known.fields[field] or {0, 0, 0})
      for gap, present in string.gmatch(marks, '(0*)(1*)') do
        missed = missed + #gap
        if #present > 0 then had, missed, longest = had + #present, 0, math.max(longest, had > 0 and missed or 0) end
      end
      known.fields[field] = {had, missed, longest}
    end
    known.last, known.example = now, sampled.example
    redis.call('HSET', FIELDS, sender, cjson.encode(known))
  end
end
