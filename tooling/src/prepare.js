// npm runs this in its own clone when it installs Parlour from a git URL, twice. pnpm runs it after each
// install of the workspace, which needs nothing built.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (process.env.npm_config_user_agent?.startsWith('npm/') && !existsSync('bundle')) {
  // Settings meant for the user's install, such as --omit=dev or --global, must not reach the build.
  const isForTheUser =
    /^(NODE_ENV|npm_config_(global|prefix|local_prefix|location|omit|include|production|force|dry_run))$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isForTheUser.test(name)));
  const settings = { env: { ...env, CI: 'true' }, shell: true };
  process.exit(spawnSync('npm run bundle', { ...settings, stdio: 'inherit' }).status ?? 1);
}
