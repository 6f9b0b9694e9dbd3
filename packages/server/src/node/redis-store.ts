import { Redis } from 'ioredis';
import { Conflict, KEPT_SECONDS, type Store } from './store.js';

// A line that is already in its place was written by a try whose answer was lost.
const APPEND = `
if redis.call('LINDEX', KEYS[1], ARGV[1]) == ARGV[2] then return 1 end
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
return redis.call('EXPIRE', KEYS[1], ARGV[3])`;

const PREFIX = 'parlour:table:';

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

/** A Redis list to each table. It is as durable as the Redis is set up to be. */
export function redisStore(redis: Redis): Store {
  return {
    read: (table) => redis.lrange(PREFIX + table, 0, -1),
    async append(table, length, line) {
      if (!(await redis.eval(APPEND, 1, PREFIX + table, length, line, KEPT_SECONDS))) throw new Conflict();
    },
    async list() {
      const keys: string[] = (await redis.scanStream({ match: `${PREFIX}*`, count: 1000 }).toArray()).flat();
      return [...new Set(keys)].map((key) => key.slice(PREFIX.length));
    },
    check: async () => void (await redis.ping()),
    close: async () => redis.disconnect(),
  };
}
