-- Every change to one suppression's state, each one atomic. Under lw:suppression:1:<name>: (1 is the format)
--
--   answers   hash: segment -> what it was told, until its transform is stored
--   windows   hash: key -> RECORD, then where the window's first event is stored
--   due       sorted set: keys, end to end -> when they are next looked at. Each open window's key is in one member.
--   closed    hash: lot -> records of closed windows whose summaries are not yet stored
--   bloom:N   two Bloom filters, N being 0 or 1, that take turns; each expires a window after its last key
--   counts    hash: closed (records in all lots), overflowed (events), full_at, span, and slot, size:N, keys:N and began:N
--
-- lw:suppression:1 is the set of names. `now` and `due` are seconds on Redis's clock; first and last are observed_at.

local NAMES, name = 'lw:suppression:1', ARGV[2]
local PREFIX = NAMES .. ':' .. name .. ':'
local ANSWERS, WINDOWS, DUE = PREFIX .. 'answers', PREFIX .. 'windows', PREFIX .. 'due'
local CLOSED, COUNTS = PREFIX .. 'closed', PREFIX .. 'counts'
local RECORD, RECORD_SIZE = '<dddII', 32 -- first, last, due, count, the first event's index
local WHOLE_RECORD = RECORD .. 'c0'
local DIGEST, KEY, CHUNK = 32, 14, 1000
local BLOCK, WORDS = 64, '<IIIIIIIIIIIIIIII'

local call, pack, unpack_bytes, sub, byte = redis.call, struct.pack, struct.unpack, string.sub, string.byte
local concat, unpack, min = table.concat, unpack, math.min
local clock = call('TIME')
local now = clock[1] + clock[2] / 1e6

local function counted(field) return tonumber(call('HGET', COUNTS, field) or 0) end

local function add_lot(lot, records)
  if #records == 0 then return end
  for i, record in ipairs(records) do records[i] = pack('>Hc0', #record, record) end
  call('HSET', CLOSED, lot, concat(records))
  call('HINCRBY', COUNTS, 'closed', #records)
end

local judges = {}

-- An event joins its key's window if all of the window's events then lie within `span` of each other. Otherwise it
-- ends that window and opens another.
function judges.windows(segment, digests, indexes, span, capacity, times, origin)
  local total, due = #digests / DIGEST, now + span
  local room = capacity - call('HLEN', WINDOWS) - counted('closed')
  local dropped, ended, overflowed = {}, {}, 0
  for start = 0, total - 1, CHUNK do
    local size, keys = min(CHUNK, total - start), {}
    for i = 1, size do
      local at = (start + i - 1) * DIGEST
      keys[i] = sub(digests, at + 1, at + KEY)
    end
    local stored = call('HMGET', WINDOWS, unpack(keys))
    local time = {unpack_bytes('<' .. string.rep('d', size), times, start * 8 + 1)}
    local index = {unpack_bytes('<' .. string.rep('I', size), indexes, start * 4 + 1)}
    local changes, changed, place, opened, opens = {}, 0, {}, {}, 0
    for i = 1, size do
      local key, t, new = keys[i], time[i], nil
      local at = place[key]
      local record = at and changes[at] or stored[i]
      if record then
        local first, last, ends, count, first_index = unpack_bytes(RECORD, record)
        if t < first then first = t elseif t > last then last = t end
        if last - first < span and now < ends then
          new = pack(WHOLE_RECORD, first, last, ends, count + 1, first_index, sub(record, RECORD_SIZE + 1))
          dropped[#dropped + 1] = index[i]
        elseif count == 1 or room > 0 then
          if count > 1 then ended[#ended + 1], room = record, room - 1 end
          new = pack(WHOLE_RECORD, t, t, due, 1, index[i], origin)
        end
      elseif room > 0 then
        new, room, opens = pack(WHOLE_RECORD, t, t, due, 1, index[i], origin), room - 1, opens + 1
        opened[opens] = key
      end
      if not new then
        overflowed = overflowed + 1
      elseif at then
        changes[at] = new
      else
        changed = changed + 2
        changes[changed - 1], changes[changed], place[key] = key, new, changed
      end
    end
    if changed > 0 then call('HSET', WINDOWS, unpack(changes)) end
    if opens > 0 then call('ZADD', DUE, due, concat(opened)) end
  end
  add_lot(segment .. ':' .. clock[1] .. clock[2], ended)
  return dropped, overflowed
end

local function filter(slot)
  local key = PREFIX .. 'bloom:' .. slot
  local blocks = call('STRLEN', key) / BLOCK
  return {key = key, slot = slot, blocks = blocks, keys = blocks > 0 and counted('keys:' .. slot) or 0}
end

-- A key is one bit in each of the sixteen words of one block, so that a look-up is one read.
local BITS = {}
for value = 0, 255 do BITS[value] = 2 ^ (value % 32) end

local function read_block(bloom, spot, choices)
  local offset = spot % bloom.blocks * BLOCK
  local words = {unpack_bytes(WORDS, call('GETRANGE', bloom.key, offset, offset + BLOCK - 1))}
  for i = 1, 16 do
    local bit = BITS[choices[i]]
    if words[i] % (2 * bit) < bit then return false, offset, words end
  end
  return true
end

function judges.bloom(_, digests, indexes, span, capacity, blocks)
  local slot = counted('slot')
  local new, old = filter(slot), filter(1 - slot)
  if old.blocks == 0 and new.blocks > 0 and now - counted('began:' .. slot) >= span then new, old = old, new end
  if new.blocks == 0 then
    new.blocks = tonumber(blocks)
    call('SETRANGE', new.key, new.blocks * BLOCK - 1, '\0')
    call('PEXPIRE', new.key, math.ceil(span * 1000))
    call('HSET', COUNTS, 'slot', new.slot, 'size:' .. new.slot, capacity, 'keys:' .. new.slot, 0,
      'began:' .. new.slot, now)
  end
  local room = counted('size:' .. new.slot) - new.keys
  local dropped, added, overflowed = {}, 0, 0
  for i = 0, #digests / DIGEST - 1 do
    local at = i * DIGEST
    local spot, choices = unpack_bytes('<I', digests, at + 1), {byte(digests, at + 5, at + 20)}
    local known, offset, words = read_block(new, spot, choices)
    if known or (old.blocks > 0 and read_block(old, spot, choices)) then
      dropped[#dropped + 1] = unpack_bytes('<I', indexes, i * 4 + 1)
    elseif added < room then
      for word = 1, 16 do
        local bit = BITS[choices[word]]
        if words[word] % (2 * bit) < bit then words[word] = words[word] + bit end
      end
      call('SETRANGE', new.key, offset, pack(WORDS, unpack(words, 1, 16)))
      added = added + 1
    else
      overflowed = overflowed + 1
    end
  end
  if added > 0 then
    call('HINCRBY', COUNTS, 'keys:' .. new.slot, added)
    call('PEXPIRE', new.key, math.ceil(span * 1000))
  end
  return dropped, overflowed
end

local commands = {}

-- A segment that asks again is given its first answer, and the `note` that came with it.
function commands.judge(kind, segment, note, digests, indexes, span, capacity, ...)
  local answer = call('HGET', ANSWERS, segment)
  if answer then return answer end
  -- At `maxmemory` Redis refuses only a script's first write, so the segment is judged wholly or not at all.
  call('SADD', NAMES, name)
  call('HSET', COUNTS, 'span', span)
  local dropped, overflowed = judges[kind](segment, digests, indexes, tonumber(span), tonumber(capacity), ...)
  if overflowed > 0 then
    call('HINCRBY', COUNTS, 'overflowed', overflowed)
    call('HSET', COUNTS, 'full_at', now)
  end
  answer = cmsgpack.pack({dropped, overflowed, cmsgpack.unpack(note)})
  call('HSET', ANSWERS, segment, answer)
  return answer
end

-- Closes some of the windows that are due within `ahead` seconds into one lot. Returns whether there may be more.
function commands.close(lot, ahead)
  local horizon, ended, later, seen = now + ahead, {}, {}, 0
  -- A window that ends later than any can was opened before the clock went back.
  local furthest = now + tonumber(call('HGET', COUNTS, 'span') or 366 * 86400) + 60
  while seen < 5 * CHUNK do
    local member = call('ZRANGEBYSCORE', DUE, '-inf', horizon, 'LIMIT', 0, 1)[1]
      or call('ZRANGEBYSCORE', DUE, furthest, 'inf', 'LIMIT', 0, 1)[1]
    if not member then break end
    call('ZREM', DUE, member)
    local keys, gone = {}, {}
    for i = 1, #member / KEY do keys[i] = sub(member, (i - 1) * KEY + 1, i * KEY) end
    for i, record in ipairs(call('HMGET', WINDOWS, unpack(keys))) do
      if record then
        local _, _, ends, count = unpack_bytes(RECORD, record)
        if ends > horizon and ends < furthest - 1 then -- the key has opened another window since
          later[ends] = later[ends] or {}
          table.insert(later[ends], keys[i])
        else
          gone[#gone + 1] = keys[i]
          if count > 1 then ended[#ended + 1] = record end
        end
      end
    end
    if #gone > 0 then call('HDEL', WINDOWS, unpack(gone)) end
    seen = seen + #keys
  end
  for ends, keys in pairs(later) do
    for start = 1, #keys, CHUNK do
      call('ZADD', DUE, math.ceil(ends * 1000) / 1000, concat(keys, '', start, min(start + CHUNK - 1, #keys)))
    end
  end
  add_lot(lot .. ':' .. clock[1] .. clock[2], ended)
  return seen >= 5 * CHUNK and 1 or 0
end

function commands.lots() return call('HKEYS', CLOSED) end

function commands.lot(lot) return call('HGET', CLOSED, lot) end

function commands.drop_lot(lot, size)
  if call('HDEL', CLOSED, lot) == 1 then call('HINCRBY', COUNTS, 'closed', -size) end
end

function commands.answered() return call('HKEYS', ANSWERS) end

function commands.forget_answer(segment) call('HDEL', ANSWERS, segment) end

function commands.retire()
  if call('EXISTS', WINDOWS, CLOSED) > 0 then return end
  call('DEL', ANSWERS, DUE, COUNTS, PREFIX .. 'bloom:0', PREFIX .. 'bloom:1')
  call('SREM', NAMES, name)
end

function commands.measure()
  local slot, full_at = counted('slot'), counted('full_at')
  local new, old = filter(slot), filter(1 - slot)
  return {call('HLEN', WINDOWS), counted('closed'), new.keys, old.keys, new.blocks > 0 and counted('size:' .. slot) or 0,
    counted('overflowed'), math.floor(full_at), math.floor(now - full_at)}
end

return commands[ARGV[1]](unpack(ARGV, 3))
