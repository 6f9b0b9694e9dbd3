import { dailySeed, Match } from '@parlour/core';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { loadDictionary, loadTwist, twistRules } from '@words/twist';
import { expect, test } from 'vitest';

const [twist, dictionary] = await Promise.all([loadTwist(), loadDictionary()]);
const { word } = new Match(twist, { seed: 'tea' }).state.round;
const [short, another] = dictionary.anagrams(word, { level: 2 });
const UNTIMED = '#/twist?seed=tea&timed=false';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectScore = (page, score) =>
  expect.poll(() => page.locator('[data-score]').textContent()).toBe(String(score));
const rackOn = (page) => page.locator('[data-rack]').getAttribute('data-rack');
async function open(route, settings?) {
  const page = await openPage(route, settings);
  await rackOn(page);
  return page;
}
async function more(page, name) {
  await button(page, 'More').click();
  await button(page, name).click();
}
async function enter(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test.each(['3D board', 'Plain board'])('a round is typed, in any case, on the %s', async (board) => {
  const page = await open(UNTIMED);
  await more(page, board);
  await enter(page, short.toUpperCase());
  await expectScore(page, 10);
  await enter(page, short);
  await page.locator('.remark', { hasText: 'Already found' }).waitFor();
  await enter(page, word);
  await expectScore(page, 50);
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'End round').click();
  await page.getByLabel(`${another}, missed`, { exact: true }).waitFor();
  await button(page, 'Next round').click();
  await button(page, 'Give up').click();
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  expect(await axeFindings(page)).toEqual([]);
});

test('tiles are tapped into a word on a phone', async () => {
  const page = await open(UNTIMED, PHONE);
  for (const letter of word)
    await page.getByRole('button', { name: letter.toUpperCase(), exact: true, pressed: false }).first().tap();
  await button(page, 'Enter').tap();
  await expectScore(page, 40);
  expect(await page.locator('.tile[aria-pressed=true]').count()).toBe(0);
});

test('changing 10 points to 11 in the editor makes the next guess score 11, also after a reload', async () => {
  const page = await open(UNTIMED);
  await button(page, 'Edit rules').click();
  const rewrite = async (text) => {
    await page.getByLabel('Rule file').click();
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(text);
  };
  await rewrite(twistRules().replace('_Points = 10', '_Points = 11'));
  await page.locator('[data-position="1"]').waitFor();
  await page.locator('[data-score]').click();
  await enter(page, short);
  await expectScore(page, 11);
  expect(await page.getByLabel('Trace of the last guess').textContent()).toContain('this._Points: 0 -> 11');
  expect(await axeFindings(page)).toEqual([]);

  await rewrite(twistRules().replace('_Points = 10', '_Points = '));
  await page.getByText('The last good rules stay in force').waitFor();
  await page.reload();
  await rackOn(page);
  await enter(page, another);
  await expectScore(page, 22);
});

test('the clock stands still under a dialog and in a pause, and does not catch up', async () => {
  const page = await open('#/twist?seed=tea', { prepare: (page) => page.clock.install({ time: 0 }) });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  const seconds = async () => Number(await page.locator('[data-seconds]').getAttribute('data-seconds'));
  for (const [stop, go] of [
    ['Rules', 'Close'],
    ['More', 'Close'],
    ['Pause', 'Resume'],
  ]) {
    await button(page, stop).click();
    const before = await seconds();
    await page.clock.runFor(60_000);
    expect(await seconds()).toBe(before);
    await button(page, go).click();
    await page.clock.runFor(2000);
    expect(before - (await seconds())).toBeOneOf([2, 3]);
  }
});

test('the daily puzzle is dealt from the date', async () => {
  const date = new Date('2030-01-02T12:00Z');
  const page = await open(UNTIMED, { prepare: (page) => page.clock.setFixedTime(date) });
  await more(page, 'Daily puzzle');
  await expect
    .poll(() => rackOn(page))
    .toBe(
      new Match(twist, { seed: dailySeed(date), options: { daily: '2030-01-02' } }).view(0).rack.join(''),
    );
  await page.getByText(/Daily puzzle, Jan [23], 2030/).waitFor();
});

test("a player's own list is played, with plain keys for accented tiles", async () => {
  const page = await open(UNTIMED);
  await button(page, 'More').click();
  await page
    .getByLabel('Your own word list')
    .setInputFiles({ name: 'fr.txt', mimeType: 'text/plain', buffer: Buffer.from('forêts\nfort\nor\n') });
  await page.getByText(/2 words\.\s*Left out 1, too short: such as “or” on line 3/).waitFor();
  await button(page, 'Play with these words').click();
  await expect.poll(() => rackOn(page)).toContain('ê');
  await enter(page, 'forets');
  await expectScore(page, 40);
});

test('edited rules last through New, Play again and a reload, and a finished game stays finished', async () => {
  const page = await open(UNTIMED);
  const stored = (key) => page.evaluate((name) => localStorage.getItem(`parlour:${name}`), key);
  const rulesInForce = async () => Match.load(twist, await stored('save:twist:match')).view(0).rules;
  await button(page, 'Edit rules').click();
  await page.locator('.cm-content').press('Control+End');
  // Slowly enough for the rules to be put in force between keys.
  await page.keyboard.insertText('\n// my');
  await expect.poll(rulesInForce).toContain('// my');
  await page.keyboard.type(' own');
  await expect.poll(rulesInForce).toContain('// my own');

  await button(page, 'New').click();
  await button(page, 'Start a new game').click();
  await page
    .getByRole('button', { name: /^(End|Give up|Finish|Next)/ })
    .first()
    .click();
  await button(page, 'Play again').waitFor();
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
  await button(page, 'Play again').click();
  await page.reload();
  await button(page, 'As XML').waitFor();
  expect(await rulesInForce()).toContain('// my own');

  await button(page, 'As XML').click();
  await button(page, 'As JSON').waitFor();
  expect(await stored('shelf:twist:1:text:My rules')).toContain('// my own');
});

test('edited rules last through Restart, and a link to them', async () => {
  const page = await open(UNTIMED);
  await button(page, 'Edit rules').click();
  await page.getByLabel('Rule file').fill(twistRules().replace('_Points = 10', '_Points = 11'));
  await page.locator('[data-position="1"]').waitFor();
  await page.getByLabel('Drafts').getByRole('button', { name: 'Share' }).click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect((await Match.fromLink(twist, link.split('match=')[1])).view(0).rules).toContain('_Points = 11');
  await button(page, 'Restart').click();
  await page.locator('[data-position="0"]').waitFor();
  await page.locator('[data-score]').click();
  await enter(page, short);
  await expectScore(page, 11);
});

test('a draft of an earlier release is listed, and is put in force when it is chosen', async () => {
  const text = twistRules().replace('_Points = 10', '_Points = 12');
  const prepare = (page) =>
    page.addInitScript((draft) => (localStorage['parlour:shelf:twist:draft'] = draft), text);
  const page = await open(UNTIMED, { prepare });
  await button(page, 'Edit rules').click();
  await page.getByLabel('Draft', { exact: true }).selectOption('My draft');
  await page.locator('[data-position="1"]').waitFor();
  await page.locator('[data-score]').click();
  await enter(page, short);
  await expectScore(page, 12);
});

test('a Hunspell list takes its language from its name, and a list that is not UTF-8 asks', async () => {
  const page = await open(UNTIMED);
  await button(page, 'More').click();
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text, 'latin1') });
  const picker = page.getByLabel('Your own word list');
  await picker.setInputFiles([file('de_DE.dic', '2\nK\xf6nige\nHund'), file('de_DE.aff', 'SET ISO8859-1')]);
  await page.getByText('2 words (de).').waitFor();
  await picker.setInputFiles(file('pl.txt', '\xbf\xf3\xb3wie'));
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await button(page, 'Play with these words').click();
  await expect.poll(() => rackOn(page)).toContain('ż');
});
