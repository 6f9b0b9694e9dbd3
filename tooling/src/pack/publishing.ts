import { packages, withDependencies, type Package } from '../packages.js';

/** Runs npm with these arguments, and gives its output. Undefined if it failed. */
export type Npm = (...args: string[]) => string | undefined;

/**
 * Publishes each package after those that it depends on, and stops at the first failure. A version that the
 * registry has already is passed over, so a release that failed halfway can be run again.
 */
export function publishAll(
  npm: Npm,
  tarballOf: (one: Package) => string,
  flags: readonly string[] = [],
): void {
  for (const one of packages.toSorted((a, b) => withDependencies(a).length - withDependencies(b).length)) {
    const id = `${one.name}@${one.version}`;
    if (!flags.includes('--dry-run') && npm('view', id, 'version')?.trim() === one.version) continue;
    if (npm('publish', tarballOf(one), '--access', 'public', ...flags) === undefined)
      throw new Error(`${id} was not published. Mend the cause, and run the release again.`);
  }
}
