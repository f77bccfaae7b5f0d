-- One connector's ledger. ARGV[1] is the prefix of its keys, ARGV[2] the operation, and the rest its arguments.
--
--   state      hash: format, epoch, last, the counts, the marks, and the last number and highest batch id that are
--              archived. Absent while the ledger is new, lost or rebuilding
--   ids        hash: event id, as bytes -> segment number
--   segments   hash: segment number -> its commit record, as msgpack
--   batches    hash: batch id -> segment number
--   revisions  hash: segment number -> the number of its latest revision
--   packs      hash: name -> "first last count size oldest newest gaps"
--   cursors    hash: consumer -> segment number
--   spans      hash: the number before a span of archived records -> the span, as JSON
--   revised    hash: an archived record's batch id -> the number of its latest revision

local FORMAT = 2
local CHUNK = 1000
local prefix, operation = ARGV[1], ARGV[2]
local state, ids, segments, batches = prefix .. 'state', prefix .. 'ids', prefix .. 'segments', prefix .. 'batches'
local revisions, packs, cursors = prefix .. 'revisions', prefix .. 'packs', prefix .. 'cursors'
local spans, revised = prefix .. 'spans', prefix .. 'revised'

local function chunks(blob, width)
  width = tonumber(width)
  local all = {}
  for start = 1, #blob, width * CHUNK do
    local chunk, count = {}, 0
    for at = start, math.min(start + width * CHUNK - 1, #blob), width do
      count = count + 1
      chunk[count] = string.sub(blob, at, at + width - 1)
    end
    all[#all + 1] = chunk
  end
  return all
end

local function known(all)
  local found = {}
  for _, chunk in ipairs(all) do
    for index, number in ipairs(redis.call('HMGET', ids, unpack(chunk))) do
      if number then found[#found + 1] = chunk[index] end
    end
  end
  return found
end

local function remember(all, number)
  for _, chunk in ipairs(all) do
    local flat = {}
    for index, id in ipairs(chunk) do flat[2 * index - 1], flat[2 * index] = id, number end
    redis.call('HSET', ids, unpack(flat))
  end
end

local function row(number)
  return {tonumber(number), redis.call('HGET', segments, number), redis.call('HGET', revisions, number) or 0}
end

local function raise(key, field, number)
  if tonumber(number) > tonumber(redis.call('HGET', key, field) or -1) then redis.call('HSET', key, field, number) end
end

-- These two also serve a rebuild, during which there is no state.
if operation == 'known' then return known(chunks(ARGV[3], ARGV[4])) end
if operation == 'restore_ids' then return remember(chunks(ARGV[3], ARGV[4]), ARGV[5]) end

local format, epoch, last, archived = unpack(redis.call('HMGET', state, 'format', 'epoch', 'last', 'archived'))
archived = tonumber(archived or 0)
if operation == 'create' then
  if not format then redis.call('HSET', state, 'format', FORMAT, unpack(ARGV, 3)) end
  return
end
if not format then return redis.error_reply('ABSENT ledger') end
if tonumber(format) > FORMAT then return redis.error_reply('NEWER ' .. format) end

local operations = {}

function operations.state() return redis.call('HMGET', state, unpack(ARGV, 3)) end
function operations.raise_epoch() return redis.call('HINCRBY', state, 'epoch', 1) end
function operations.raise_mark() raise(state, ARGV[3], ARGV[4]) end
function operations.cursors() return redis.call('HGETALL', cursors) end
function operations.advance() raise(cursors, ARGV[3], ARGV[4]) end
function operations.drop_cursor() redis.call('HDEL', cursors, ARGV[3]) end
function operations.spans() return redis.call('HVALS', spans) end
function operations.number_of() return redis.call('HGET', ids, ARGV[3]) end
function operations.pack() return redis.call('HGET', packs, ARGV[3]) end

function operations.counters()
  local rows = {}
  for index = 3, #ARGV do
    local number = redis.call('HGET', batches, ARGV[index])
    if number then rows[#rows + 1] = row(number) end
  end
  return {redis.call('HMGET', state, 'received', 'accepted', 'duplicate', 'rejected', 'highest_archived'), rows}
end

function operations.segments()
  local rows, after = {}, math.max(tonumber(ARGV[3]), archived)
  for number = after + 1, math.min(after + ARGV[4], tonumber(last)) do rows[#rows + 1] = row(number) end
  return rows
end

function operations.revised()
  local numbers = {}
  for index = 3, #ARGV do numbers[index - 2] = redis.call('HGET', revised, ARGV[index]) or 0 end
  return numbers
end

function operations.packs()
  local all, chosen = redis.call('HGETALL', packs), {}
  for index = 1, #all, 2 do
    local first, final = string.match(all[index + 1], '^(%d+) (%d+)')
    if tonumber(final) >= tonumber(ARGV[3]) and tonumber(first) <= tonumber(ARGV[4]) then
      chosen[#chosen + 1] = all[index]
      chosen[#chosen + 1] = all[index + 1]
    end
  end
  return chosen
end

-- A script is never rolled back, so every check comes before the first write.
function operations.commit()
  local expected, batch, record, blob, width, pack, described, supersedes = unpack(ARGV, 3, 10)
  if expected ~= epoch then return redis.error_reply('REFUSED the epoch has moved') end
  local all = chunks(blob, width)
  if redis.call('HEXISTS', batches, batch) == 1 or #known(all) > 0 then
    return redis.error_reply('REFUSED another attempt came first')
  end
  local number = string.format('%d', redis.call('HINCRBY', state, 'last', 1))
  for index, count in ipairs({'received', 'accepted', 'duplicate', 'rejected'}) do
    redis.call('HINCRBY', state, count, ARGV[10 + index])
  end
  redis.call('HSET', segments, number, record)
  redis.call('HSET', batches, batch, number)
  if pack ~= '' then redis.call('HSET', packs, pack, number .. ' ' .. number .. ' ' .. described) end
  local original = supersedes ~= '' and redis.call('HGET', batches, supersedes)
  if original then
    redis.call('HSET', revisions, original, number)
  elseif supersedes ~= '' then
    redis.call('HSET', revised, supersedes, number)
  end
  remember(all, number)
  return tonumber(number)
end

function operations.replace_packs()
  local expected, expired, pack, described, count = unpack(ARGV, 3, 7)
  if expected ~= epoch then return redis.error_reply('REFUSED the epoch has moved') end
  for index = 8, 7 + count do
    if redis.call('HEXISTS', packs, ARGV[index]) == 0 then
      return redis.error_reply('REFUSED a pack has already been replaced')
    end
  end
  for index = 8, 7 + count do redis.call('HDEL', packs, ARGV[index]) end
  for index = 8 + count, #ARGV, 2 do
    if tonumber(ARGV[index]) > archived then redis.call('HSET', segments, ARGV[index], ARGV[index + 1]) end
  end
  if pack ~= '' then redis.call('HSET', packs, pack, described) end
  raise(state, 'expired', expired)
  raise(state, 'format', FORMAT)  -- format 1 has no gaps
end

function operations.archive()
  local expected, after, key, span, highest = unpack(ARGV, 3, 7)
  if expected ~= epoch or tonumber(after) ~= archived then
    return redis.error_reply('REFUSED the epoch or the archive has moved')
  end
  local number
  for index = 8, #ARGV do
    number = string.format('%d', archived + index - 7)
    local revision = redis.call('HGET', revisions, number)
    if revision then
      redis.call('HSET', revised, ARGV[index], revision)
      redis.call('HDEL', revisions, number)
    end
    redis.call('HDEL', segments, number)
    redis.call('HDEL', batches, ARGV[index])
  end
  redis.call('HSET', spans, key, span)
  redis.call('HSET', state, 'format', FORMAT, 'archived', number, 'highest_archived', highest)
end

function operations.forget()
  local cursor, found = unpack(redis.call('HSCAN', ids, ARGV[3], 'COUNT', 5 * CHUNK))
  local through, count = tonumber(ARGV[4]), 0
  for index = 1, #found, 2 do
    if tonumber(found[index + 1]) <= through then
      count = count + (ARGV[5] == 'count' and 1 or redis.call('HDEL', ids, found[index]))
    end
  end
  return {cursor, count}
end

return operations[operation]()
