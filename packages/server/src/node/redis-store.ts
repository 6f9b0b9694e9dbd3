import { Redis } from 'ioredis';
import { Conflict, EMPTY_SECONDS, KEPT_SECONDS, type Log, type Store } from './store.js';

// A line that is already in its place was written by a try whose answer was lost.
const APPEND = `
if redis.call('LINDEX', KEYS[1], ARGV[1]) == ARGV[2] then return 1 end
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
if ARGV[1] == '0' then redis.call('ZADD', KEYS[2], ARGV[4], KEYS[1]) end
if ARGV[1] == '1' then redis.call('ZREM', KEYS[2], KEYS[1]) end
return redis.call('EXPIRE', KEYS[1], ARGV[3])`;

// A note lasts as long as its log.
const NOTE = `
local life = redis.call('PTTL', KEYS[1])
if life > 0 then redis.call('SET', KEYS[2], ARGV[2], 'PX', life) end
redis.call('ZADD', KEYS[3], ARGV[3], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[3], 0, ARGV[4])
redis.call('ZREMRANGEBYSCORE', KEYS[4], 0, ARGV[4] - 1000 * ${KEPT_SECONDS})`;

const COUNT = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count`;

const AGREE = `
local found = redis.call('GET', KEYS[1])
for at = 3, #ARGV do if found == ARGV[at] then found = false end end
if not found then redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2]) end
return found or ARGV[1]`;

const DROP_EMPTY = `
local logs = redis.call('ZRANGEBYSCORE', KEYS[1], 0, ARGV[1], 'LIMIT', 0, 200)
for _, log in ipairs(logs) do
  redis.call('DEL', log, (string.gsub(log, ':table:', ':note:')))
  redis.call('ZREM', KEYS[1], log)
end
return #logs`;

const PREFIX = 'parlour:table:';
const NOTES = 'parlour:note:';
const SHARED = 'parlour:shared:';
const LISTED = 'parlour:listed';
const EMPTY = 'parlour:empty';

/** Must succeed once. After that it reconnects for ever, and meanwhile each command fails at once. */
export async function connectRedis(url: string, onerror: (error: unknown) => void): Promise<Redis> {
  // The URL may hold a password, so messages name the host alone.
  const host = /^rediss?:\/\//.test(url) && URL.canParse(url) ? new URL(url).host : undefined;
  if (!host) throw new Error('The Redis URL must look like redis://HOST:PORT');
  const redis = new Redis(url, {
    ...{ lazyConnect: true, enableOfflineQueue: false, autoResendUnfulfilledCommands: false },
    ...{ commandTimeout: 3000, socketTimeout: 6000, retryStrategy: () => 500 },
  });
  let refusal: Error | undefined;
  redis.on('error', (error) => (refusal = error));
  await redis.connect().catch((cause) => {
    redis.disconnect();
    throw new Error(`Redis at ${host} can't be reached: ${(refusal ?? cause).message}`, { cause });
  });
  // Once for each outage, and not for each try.
  redis.once('error', onerror).on('ready', () => redis.off('error', onerror).once('error', onerror));
  return redis;
}

/** With any other value, Redis forgets writes when it is killed, or drops tables when it is full. */
const SAFE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

/** Throws unless Redis keeps every write. Even one that is said to be durable must not evict. */
async function checkSettings(redis: Redis, isDurable: boolean): Promise<void> {
  const policy = /^maxmemory_policy:(\S+)/m.exec(await redis.info('memory'))?.[1];
  const wanted = Object.entries(SAFE_SETTINGS);
  const found = await Promise.all(
    wanted.map(async ([name, safe]) => {
      if (name === 'maxmemory-policy') return policy ?? safe;
      return isDurable ? safe : ((await redis.config('GET', name)) as string[])[1];
    }),
  ).catch((cause) => {
    if (cause.name !== 'ReplyError') throw cause;
    throw new Error(
      `Redis does not show its settings (${cause.message.trim()}). Allow CONFIG GET, or, if its host promises to keep every write, add --redis-is-durable`,
      { cause },
    );
  });
  const changes = wanted.flatMap(([name, safe], at) =>
    found[at] === safe ? [] : [`${name} to ${safe} (it is ${found[at]})`],
  );
  if (changes.length > 0) throw new Error(`This Redis could lose tables. Set ${changes.join(', ')}`);
}

/** Every table's log, unchecked. Reading needs no safe settings, so that tables can be rescued from any Redis. */
export async function* redisLogs(redis: Redis): AsyncGenerator<Log> {
  const keys: string[] = (await redis.scanStream({ match: `${PREFIX}*`, count: 1000 }).toArray()).flat();
  for (const key of new Set(keys))
    yield { table: key.slice(PREFIX.length), lines: await redis.lrange(key, 0, -1) };
}

/** A Redis list to each table. Its settings are checked now, after each reconnection, and with each `check`. */
export async function openRedisStore(redis: Redis, isDurable = false): Promise<Store> {
  let isSafe = false;
  redis.on('close', () => (isSafe = false));
  async function check(): Promise<void> {
    await checkSettings(redis, isDurable).catch((error) => ((isSafe = false), Promise.reject(error)));
    isSafe = true;
  }
  await check().catch((error) => (redis.disconnect(), Promise.reject(error)));
  const notes: Store['notes'] = async (tables) =>
    tables.length > 0 ? redis.mget(tables.map((id) => NOTES + id)) : [];
  return {
    read: (table) => redis.lrange(PREFIX + table, 0, -1),
    async append(table, length, line) {
      if (!isSafe) await check();
      if (!(await redis.eval(APPEND, 2, PREFIX + table, EMPTY, length, line, KEPT_SECONDS, Date.now())))
        throw new Conflict();
    },
    async note({ table, text, listedUntil }) {
      await redis.eval(
        NOTE,
        4,
        PREFIX + table,
        NOTES + table,
        LISTED,
        EMPTY,
        table,
        text,
        listedUntil,
        Date.now(),
      );
    },
    notes,
    async listed(most) {
      const found = await notes(await redis.zrangebyscore(LISTED, Date.now(), '+inf', 'LIMIT', 0, most));
      return found.filter((text) => text !== null);
    },
    count: async (name, seconds) => Number(await redis.eval(COUNT, 1, SHARED + name, seconds)),
    agree: async (name, value, seconds, stale) =>
      String(await redis.eval(AGREE, 1, SHARED + name, value, seconds, ...stale)),
    size: async () => Number(/^used_memory_dataset:(\d+)/m.exec(await redis.info('memory'))?.[1] ?? 0),
    dropEmptyTables: async () =>
      (await redis.eval(DROP_EMPTY, 1, EMPTY, Date.now() - 1000 * EMPTY_SECONDS)) !== 0,
    check,
    close: async () => redis.disconnect(),
  };
}
