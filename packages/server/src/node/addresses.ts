import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';
export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1)$/.test(host);
export const withPort = (host: string, port: number): string =>
  `${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where other machines may reach a server that listens on `host`. The likeliest comes first. */
export function reachableHosts(host: string, interfaces = networkInterfaces()): string[] {
  if (!isEverywhere(host)) return isLoopback(host) ? [] : [host];
  const found = Object.entries(interfaces).flatMap(([name, list = []]) =>
    list
      .filter(({ internal, address }) => !internal && !/^(169\.254\.|fe80:)/.test(address))
      .filter(({ family }) => family === 'IPv4' || host === '::')
      .map(({ address, family }) => {
        const isVirtual = /^(docker|br-|veth|virbr|vmnet|vbox|vethernet|u?tun|tap|wg|tailscale)/i.test(name);
        return { address, rank: (isVirtual ? 2 : 0) + (family === 'IPv4' ? 0 : 1) };
      }),
  );
  return found.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}

/** A web address from an option, with no slash at its end. */
export function readWebAddress(what: string, text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new Error(`${what} must look like https://games.example.org, not '${text}'`);
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/$/, '');
}

/**
 * Whom a request's limits are counted against. An IPv6 network gives each customer 2^64 addresses, which count as one.
 * Undefined for the server's own machine.
 */
export function clientAt(address = ''): string | undefined {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/^([\d.]+):\d+$/, '$1');
  if (plain === '127.0.0.1' || plain === '::1') return undefined;
  if (!isIPv6(plain)) return plain.slice(0, 64);
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
