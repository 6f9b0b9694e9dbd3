import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { positionOf, waitForPosition } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const tile = (page, number) => page.getByRole('button', { name: `Tile ${number},` });
const result = (page) => page.getByRole('region', { name: 'Result' });

async function followHints(page, ask, follow) {
  for (let made = await positionOf(page); !(await result(page).count());) {
    await ask();
    const [, number, way] = /Slide (\d+) (\w+)/.exec(await page.getByText(/^Slide \d+/).textContent());
    await follow(number, way);
    await waitForPosition(page, ++made);
  }
}

async function typeBoard(page, text) {
  await press(page, 'Type a board');
  await page.getByLabel('One row to a line').fill(text);
  await press(page, 'Play this board');
}

test('a shuffle is solved by following hints with the mouse, and another by keyboard alone', async () => {
  const page = await openPage('#/sliding');
  await press(page, 'Rearrange');
  await followHints(
    page,
    () => press(page, 'Hint'),
    (number) => tile(page, number).click(),
  );
  await result(page)
    .getByText(/fewest possible/)
    .waitFor({ timeout: 120_000 });
  expect(await axeFindings(page)).toEqual([]);

  // After a reload the win is still there, and the tables come from IndexedDB.
  await page.reload();
  await result(page)
    .getByText(/fewest possible/)
    .waitFor();
  await page.keyboard.press('Enter');
  await waitForPosition(page, 0);
  const arrow = (_, way) => page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  await followHints(page, () => page.keyboard.press('h'), arrow);
  await result(page)
    .getByText(/fewest possible/)
    .waitFor();
  const keys = await page.evaluate(async () => {
    const asked = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return asked(
      (await asked(indexedDB.open('parlour-sliding')))
        .transaction('tables')
        .objectStore('tables')
        .getAllKeys(),
    );
  });
  expect(keys).toEqual(['patterns-4x4-v1']);
});

test('on a phone, a typed board is checked, and a swipe slides a whole row', async () => {
  const page = await openPage('#/sliding', PHONE);
  await typeBoard(page, '2 1\n3 _');
  await page.getByText('That board is unsolvable').waitFor();
  await page.keyboard.press('Escape');
  await typeBoard(page, '1 2 3\n4 5 6\n_ 7 8');
  const { x, y } = await tile(page, 8).boundingBox();
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 60, y: y + 40 });
  await touch('touchMove', { x: x + 10, y: y + 45 });
  await touch('touchEnd');
  await result(page)
    .getByText(/2\s+moves in 0:00\.\s+That is the fewest possible/)
    .waitFor();
});

test('a result counts as best only with no help, and the solver can be watched', async () => {
  const page = await openPage('#/sliding?width=2&height=2&seed=1');
  await press(page, 'Watch it solve');
  await result(page).waitFor();
  expect(await page.getByText('Fastest').count()).toBe(0);

  await press(page, 'Play again');
  // One shuffle in eleven would be the very board that the solver has shown.
  await page.goto(`${page.url()}?width=2&height=2&seed=2`);
  await tile(page, 1).waitFor();
  // On 2×2, going round in one direction passes every board.
  for (let step = 0; !(await result(page).count()); step++)
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][step % 4]);
  await result(page)
    .getByText(/Your fewest moves yet!\s+Your best time yet!/)
    .waitFor();
  await page.reload();
  await press(page, 'About');
  await page.getByText(/2×2: \d+ moves/).waitFor();
});

test('a picture is cut into the tiles and kept, and a file that is none is refused', async () => {
  const page = await openPage('#/sliding');
  await tile(page, 1).waitFor();
  const choose = (name, buffer) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await choose('notes.png', Buffer.from('not a picture'));
  await page.getByText('notes.png is not a picture').waitFor();
  await choose('photo.png', await page.screenshot());
  await tile(page, 1).locator('img').waitFor();
  expect(await page.getByText('is not a picture').count()).toBe(0);
  await page.reload();
  await press(page, 'Use numbers');
  expect(await page.locator('main img').count()).toBe(0);
  await page.reload();
  await press(page, 'Use my picture');
  await tile(page, 1).locator('img').waitFor();
});

test('the clock keeps its time over an undo and a reload, and Restart keeps a typed board', async () => {
  const page = await openPage('#/sliding?seed=1');
  const seconds = async () => Number((await page.getByRole('timer').textContent()).split(':')[1]);
  await typeBoard(page, '1 2 3\n_ 4 6\n7 5 8');
  for (const number of [4, 5]) await tile(page, number).click();
  await expect.poll(seconds).toBeGreaterThanOrEqual(2);
  await press(page, 'Undo');
  await page.reload();
  expect(await seconds()).toBeGreaterThanOrEqual(2);
  await press(page, 'Restart');
  await page.getByRole('button', { name: 'Tile 4, row 2, column 2' }).waitFor();
  await press(page, 'New');
  await tile(page, 15).waitFor();
});

test('a solution that is copied from the solver after a restart sets no best time', async () => {
  const page = await openPage('#/sliding?width=3&height=3&seed=1');
  const way = [];
  const follow = (number) => (way.push(number), tile(page, number).click());
  await followHints(page, () => press(page, 'Hint'), follow);
  await press(page, 'Restart');
  for (const number of way) await tile(page, number).click();
  await result(page).waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/best time|Fastest/);
});
