import { test } from 'vitest';

/** Like `test.each`, for many cases that are much alike. `npm test` runs the usual ones, and `test:release` all. */
export function sweep<Case>(cases: readonly Case[], isUsual: (one: Case) => boolean) {
  return (title: string, check: (...args: never[]) => unknown): void => {
    const [usual, others] = [cases.filter(isUsual), cases.filter((one) => !isUsual(one))];
    test.each(usual)(title, check as never);
    test.each(others)(title, { tags: 'exhaustive' }, check as never);
  };
}
