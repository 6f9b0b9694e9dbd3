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
