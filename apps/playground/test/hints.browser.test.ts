import { hearts } from '@cards/tricks';
import { adviceBot, createRandom, Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { expect, test } from 'vitest';

test('Hint names a card of the hand, and Options gives a bot its level', async () => {
  const page = await openPage('#/whist?seed=hint&players=person,easy', PHONE);
  await page.getByRole('button', { name: 'Hint' }).click();
  const card = /Hint: (.*)/.exec(
    await page
      .getByText(/^Hint: /)
      .first()
      .textContent(),
  )[1];
  expect(await page.locator(`[data-pile=hand0][aria-label*="${card}"]`).count()).toBe(1);
  await page.getByRole('button', { name: 'Options' }).click();
  expect(await Promise.all([2, 3].map((seat) => page.getByLabel(`Seat ${seat}`).inputValue()))).toEqual([
    'easy',
    'hard',
  ]);
});

test('after a deal that was played badly, Review shows the worst moves, and opens the replay at one', async () => {
  const [match, random] = [new Match(hearts, { seed: 'review', options: { deals: 1 } }), createRandom(1)];
  while (!match.outcome) {
    const [seat] = match.actors;
    const moves = match.moves(seat);
    const advice = adviceBot(hearts)({ view: match.view(seat), seat, moves, random });
    match.play(seat, seat === 0 ? (moves.findLast((move) => move !== advice) ?? advice) : advice);
  }
  const page = await openPage(`#/hearts?match=${await match.toLink()}`, PHONE);
  await page.getByRole('button', { name: 'Review' }).click();
  await page.getByText('these cost most').waitFor();
  expect(await page.getByText(/^Better: .* of /).count()).toBeGreaterThan(0);
  expect(await axeFindings(page, 'dialog')).toEqual([]);
  await page.getByRole('button', { name: 'Show', exact: true }).first().click();
  await page.getByRole('button', { name: 'Step on' }).waitFor();
});
