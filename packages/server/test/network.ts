import { freePort, run, start, temporaryFolder } from '@parlour/tooling/processes';
import { findProgram } from '@parlour/tooling/programs';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function has(...programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length > 0) console.warn(`Skipping some tests: install ${missing.join(' and ')} to run them.`);
  return missing.length === 0;
}

export const DURABLE = '--appendonly yes --appendfsync always';

/** A Redis, by default as durable as the manual asks. `again` starts it on the same port and files. */
export async function startRedis(settings = DURABLE) {
  const [port, folder] = [await freePort(), temporaryFolder()];
  const flags = `--bind 127.0.0.1 --port ${port} ${settings}`.trim().split(' ');
  const again = () => start('redis-server', flags, /Ready to accept/, folder);
  return { ...(await again()), again, url: `redis://127.0.0.1:${port}` };
}

/** A way to the server whose open connections can stop carrying anything, without closing. */
export async function startCable(url) {
  const sockets = [];
  let isPlugged = true;
  const cable = createServer((near) => {
    if (!isPlugged) return near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(cable.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (cable.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${cable.address().port}`,
    cut: () => sockets.forEach((socket) => socket.unpipe().pause()),
    unplug: () => ((isPlugged = false), sockets.forEach((socket) => socket.destroy())),
    plugIn: () => (isPlugged = true),
  };
}

const manual = readFileSync(new URL('../../../docs/online.md', import.meta.url), 'utf8');
export const [ONE_PROCESS, CLUSTER] = [...manual.matchAll(/^```nginx\n(.*?)^```$/gms)].map(
  ([, text]) => text,
);

/** Runs a configuration of the manual in front of these servers, with a self-signed certificate. Gives its URL. */
export async function startNginx(configuration, servers) {
  const [port, folder] = [await freePort(), temporaryFolder()];
  mkdirSync(join(folder, 'tls'));
  const certificate = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.example.org';
  await run(
    folder,
    'openssl',
    ...`req -x509 ${certificate} -keyout tls/parlour.key -out tls/parlour.crt`.split(' '),
  );
  writeFileSync(
    join(folder, 'parlour.conf'),
    configuration
      .replace(/127\.0\.0\.1:(\d+)/g, (_, printed) => new URL(servers[printed - 2567].url).host)
      .replace('listen 443', `listen 127.0.0.1:${port}`),
  );
  const temporaries = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  // As root its workers would be nobody, and could not write to this folder.
  const user = process.getuid() === 0 ? 'user root;' : '';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${user} daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporaries.join(' ')} include parlour.conf; }`,
  );
  const nginx = await start(
    findProgram('nginx'),
    ['-p', folder, '-c', join(folder, 'nginx.conf')],
    /start worker process \d/,
  );
  // Killed, it would leave its worker behind.
  onTestFinished(() => nginx.stop('SIGTERM'));
  return `https://127.0.0.1:${port}${/location (\S*)\/ /.exec(configuration)[1]}`;
}
