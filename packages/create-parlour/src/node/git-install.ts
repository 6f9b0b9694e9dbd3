// An install from git is one package, `parlour`, in which `@cards/deck` is `parlour/deck`.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

function readJson(file: string): Record<string, Record<string, unknown> | undefined> {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** What a new project should depend on, if the starter at `home` is a part of such an install. */
export function gitInstallOf(home: string): string | undefined {
  if (basename(resolve(home, '../..')) !== 'bundle') return undefined;
  const installed = resolve(home, '../../..');
  // npm notes the very commit. pnpm's project, which holds its store, names the repository.
  const noted = readJson(join(installed, '../.package-lock.json')).packages?.['node_modules/parlour'];
  const project = readJson(join(installed.split(/[\\/]node_modules[\\/]/)[0]!, 'package.json'));
  const sources = [
    (noted as { resolved?: string })?.resolved,
    project.dependencies?.parlour,
    project.devDependencies?.parlour,
  ];
  const remote = sources.find((source) => /^(git|https?:|[\w-]+\/[\w.-]+(#|$))/.test(String(source)));
  return (remote as string | undefined) ?? `file:${installed.replaceAll('\\', '/')}`;
}

export const withGitNames = (text: string): string => text.replace(/@(?:cards|parlour)\//g, 'parlour/');
