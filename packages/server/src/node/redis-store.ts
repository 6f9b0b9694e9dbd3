import { Redis } from 'ioredis';
import { KEPT_SECONDS, type Store } from './store.js';

const APPEND = `
if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
redis.call('RPUSH', KEYS[1], ARGV[2])
return redis.call('EXPIRE', KEYS[1], ARGV[3])`;

const keyOf = (table: string): string => `parlour:table:${table}`;

/** A Redis list to each table. It is as durable as the Redis is set up to be. */
export async function openRedisStore(url: string, onerror: (error: unknown) => void): Promise<Store> {
  // The URL may hold a password, so messages name the host alone.
  const host = /^rediss?:\/\//.test(url) && URL.canParse(url) ? new URL(url).host : undefined;
  if (!host) throw new Error('The Redis URL must look like redis://HOST:PORT');
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, commandTimeout: 5000 });
  let refusal: Error | undefined;
  redis.on('error', (error) => (refusal = error));
  await redis.connect().catch((cause) => {
    redis.disconnect();
    throw new Error(`Redis at ${host} can't be reached: ${(refusal ?? cause).message}`, { cause });
  });
  redis.on('error', onerror);

  return {
    read: (table) => redis.lrange(keyOf(table), 0, -1),
    async append(table, length, line) {
      const isStored = await redis.eval(APPEND, 1, keyOf(table), length, line, KEPT_SECONDS);
      if (!isStored) throw new Error('Another room has written to the log');
    },
    check: async () => void (await redis.ping()),
    close: async () => redis.disconnect(),
  };
}
