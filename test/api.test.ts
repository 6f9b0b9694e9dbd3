import { apiFileOf, describeApi } from '@parlour/tooling/api';
import { packages } from '@parlour/tooling/packages';
import { cleanUp } from '@parlour/tooling/processes';
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';

afterAll(cleanUp);

test.each(packages)('the API of $name is the recorded one', async (one) => {
  const advice = 'If this breaks no program, run `pnpm api` and commit the result';
  expect(await describeApi(one), advice).toBe(readFileSync(apiFileOf(one), 'utf8'));
});
