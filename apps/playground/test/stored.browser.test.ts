// A browser that holds what a release stored in it. Only what a player would see is checked.
import { openPage } from '@parlour/tooling/browser';
import { waitForPosition } from '@parlour/tooling/playing';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { afterAll, describe, expect, test } from 'vitest';
import { released, RELEASES, releasedData } from './released.js';

afterAll(cleanUp);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const cardsOn = (page) =>
  expect.poll(() =>
    page.locator('[data-card]').evaluateAll((all) => all.map((one) => one.dataset.card).sort()),
  );

function returnWith(release, route) {
  const prepare = (page) =>
    page.addInitScript((items) => {
      if (!(Object.keys(items)[0] in localStorage)) Object.assign(localStorage, items);
    }, released(release, 'browser.json').storage);
  return openPage(route, { prepare });
}

describe.each(RELEASES)('after %s', (release) => {
  const { seen } = released(release, 'browser.json');
  const returnTo = (route) => returnWith(release, route);

  test('the match in progress opens, and so does the one that it replaced', async () => {
    const page = await returnTo('#/klondike');
    await waitForPosition(page, 3);
    await cardsOn(page).toEqual(seen.match);
    await press(page, 'Share');
    await press(page, 'Back to the previous game');
    await waitForPosition(page, 2);
    await cardsOn(page).toEqual(seen.previous);
  });

  test('the theme, the cards and the bots’ pace are as they were chosen', async () => {
    const page = await returnTo('#/klondike');
    await press(page, 'Options');
    const chosen = await page
      .locator('select')
      .evaluateAll((all) => all.map((one) => one.selectedOptions[0].text));
    expect(chosen).toEqual(expect.arrayContaining(['Dark', 'Four colours', 'Instant']));
    expect(await page.locator('main').evaluate((main) => getComputedStyle(main).colorScheme)).toBe('dark');
  });

  test('every draft of the composer opens whole, the last open one first', async () => {
    const page = await returnTo('#/composer');
    expect(await page.getByLabel('Draft').locator('option:checked').textContent()).toBe('Klondike');
    for (const { name, layout } of released(release, 'layouts.json')) {
      await page.getByLabel('Draft').selectOption({ label: name });
      await press(page, 'Export');
      await press(page, 'JSON');
      expect(JSON.parse(await page.getByLabel('Source').inputValue())).toMatchObject(layout);
      await page.keyboard.press('Escape');
    }
  });

  test('a draft of the studio runs, from storage and from its link', async () => {
    for (const page of [await returnTo('#/studio'), await openPage(seen.studioLink)])
      await page.getByLabel('Output').getByText('kept ♠ 42').waitFor();
  });

  test('Twist goes on under the player’s own rules', async () => {
    const page = await returnTo('#/twist');
    const score = () => expect.poll(() => page.locator('[data-score]').textContent());
    await score().toBe('11');
    await page.keyboard.type(seen.unfoundWord);
    await page.keyboard.press('Enter');
    await score().toBe('22');
  });

  test('a seat at an online table is still the player’s', async () => {
    const { url } = await startServer('--data', releasedData(release), '--pace', 0);
    const page = await returnTo(`${url}/${seen.table}`);
    await cardsOn(page).toEqual(seen.tableCards);
    await waitForPosition(page, seen.tablePosition);
    await press(page, 'Flip');
    await waitForPosition(page, seen.tablePosition + 2);
  });
});

test('the best result of the 15 puzzle shows', async () => {
  await (await returnWith('7df202e', '#/sliding')).getByText(/Fewest 118\s*Fastest 1:23/).waitFor();
});

describe('of what is new in 09300ef', () => {
  const { seen, replayerFile } = released('09300ef', 'browser.json');
  const returnTo = (route) => returnWith('09300ef', route);

  test('a match of two people comes back behind its cover', async () => {
    const page = await returnTo('#/hearts');
    await press(page, 'Show my cards');
    await cardsOn(page).toEqual(seen.sharedHand);
  });

  test('the drafts of the patience designer and the rules workbench run', async () => {
    const page = await returnTo('#/patience-designer');
    await page.locator('[data-pile=cell4]').first().waitFor();
    await page.goto(page.url().replace(/#.*/, '#/rules'));
    await expect.poll(() => page.locator('[data-member=total]').textContent()).toBe('2.1');
  });

  test('the replayer’s file opens', async () => {
    const page = await returnTo('#/');
    await page.evaluate(({ name, text }) => {
      const opening = indexedDB.open('parlour-poker');
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore('files').put(new File([text], name), 'replayer');
      return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
    }, replayerFile);
    await page.goto(page.url().replace(/#.*/, '#/poker-replayer'));
    await page.getByText('Keeper').first().waitFor();
  });
});
