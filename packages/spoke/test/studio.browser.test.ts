import { sources, tutorial } from '@cards/spoke/games';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { playToTheEnd, withInstantBots } from '@parlour/tooling/playing';
import { cleanUp, startServer } from '@parlour/tooling/processes';
import { packLink } from '@parlour/core/internal';
import type { Page } from 'playwright-core';
import { sweep } from '@parlour/tooling/sweep';
import { afterAll, expect, test } from 'vitest';
import { main } from './examples.js';
import { RUNAWAYS } from '../bench/runaways.js';

const text = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).allInnerTexts().then(String));
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function write(page: Page, source: string) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

async function goToLine(page: Page, line: number) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+Home');

  for (let i = 1; i < line; i++) await page.keyboard.press('ArrowDown');
}

/** Touches a playable card where its neighbour leaves it uncovered. */
async function touchCard(page: Page, how: 'click' | 'tap' = 'click', timeout?: number) {
  const card = page.locator('[data-playable][data-card]').first();
  const point = await card.evaluate(
    (element) => {
      const { left, right, top, height } = element.getBoundingClientRect();
      const y = top + height / 2;
      const hits = Array.from({ length: right - left }, (_, i) => left + i).filter(
        (x) => document.elementFromPoint(x, y) === element,
      );
      return { x: hits[hits.length >> 1]!, y };
    },
    undefined,
    { timeout },
  );
  await (how === 'tap' ? page.touchscreen.tap(point.x, point.y) : page.mouse.click(point.x, point.y));
}

/** Makes the page's waits short, so that bots do not seem to think. */
const hurry = (page: Page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, time = 0) => wait(run, time > 300 && time < 1000 ? 20 : time),
    });
  });

test('Sevens is edited, stopped at a breakpoint, stepped, and played to the end', async () => {
  const page = await openPage('#/studio', { prepare: hurry });
  await text(page, '[data-prompt]').toBe('Play a card');
  const line = sources.sevens.split('\n').findIndex((one) => one.includes('user.cards.remove(card)')) + 1;
  await goToLine(page, line - 1);
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.keyboard.type('print("Edited")');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('F9');
  await press(page, 'Restart');
  // If the deal gives seat 0 the opening card it must be played; the question may also be the last game's.
  const stop = page.locator('[data-verdict], [data-prompt].prompt');
  await expect
    .poll(async () => {
      if ((await stop.allInnerTexts()).join() === 'Play a card')
        await touchCard(page, 'click', 1000).catch(() => {});
      return page.locator('[data-verdict]').allInnerTexts();
    })
    .toEqual([`Paused at line ${line + 1}`]);
  await text(page, '.cm-stopped').toContain('user.cards.remove(card)');
  await text(page, '[aria-label=Output] pre').toBe('Edited');
  await text(page, '[aria-label=Stack] button').toMatch(/^Main.takeTurn line \d+,Main line \d+$/);
  await page.locator('[data-variable=card] button').click();
  await text(page, '[data-variable="card.value"]').toBe('value = 7');
  expect(await axeFindings(page)).toEqual([]);

  await press(page, 'Step over');
  await text(page, '[data-verdict]').toBe(`Paused at line ${line + 2}`);
  await press(page, 'Step into');
  await text(page, '[aria-label=Stack] button').toMatch(/^Row.add/);
  await page.locator('.cm-content').press('F9');
  await press(page, 'Continue');
  await expect.poll(() => page.locator('[data-verdict]').count()).toBe(0);
  for (;;) {
    await stop.first().waitFor();
    if (await page.locator('[data-verdict]').count()) break;
    const played = await page.locator('[aria-label=Output] pre').innerText();
    await touchCard(page);
    await text(page, '[aria-label=Output] pre').not.toBe(played);
  }
  await text(page, '[data-verdict]').toMatch(/^(You|Player \d) won/);
});

test('the editor shows errors, completes members and gives types on hover', async () => {
  const page = await openPage('#/studio');
  await write(page, main('card=create Card(1,CardType.Club)\nprint(card.valeu)'));
  await text(page, '.cm-lintRange-error').toBe('valeu');
  await text(page, '.problems').toContain("4:14: 'Card' has no field 'valeu'; did you mean 'value'?");
  await page.locator('.problems button').click();
  for (let i = 0; i < 5; i++) await page.keyboard.press('Delete');
  await page.keyboard.type('getFu');
  await page.getByRole('option', { name: /getFullName/ }).click();
  await page.keyboard.type('()');
  await text(page, '[aria-label=Output] pre').toBe('Ace of Clubs');
  await page.locator('.cm-line span', { hasText: 'getFullName' }).hover();
  await text(page, '.cm-type').toBe('getFullName(): string');
});

test('a draft survives a reload, and a link carries it without harming other drafts', async () => {
  const page = await openPage('#/studio');
  await press(page, 'New');
  await write(page, main('print("<b>mine ♠</b>")'));
  await page.reload();
  await text(page, '[aria-label=Output] pre').toBe('<b>mine ♠</b>');
  await press(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const other = await openPage(link);
  await text(other, '[aria-label=Output] pre').toBe('<b>mine ♠</b>');
  await write(other, main('print("changed")'));
  await other.reload();
  await text(other, '[aria-label=Output] pre').toBe('changed');
  await other.goto(link.slice(0, -9));
  await text(other, '[role=alert]').toContain('The link is damaged');
  await other.getByLabel('Draft', { exact: true }).selectOption('sevens');
  await text(other, '.cm-content').toContain('Title="Sevens"');
});

test('a runaway program ends in an error, and the page stays alive', async () => {
  const page = await openPage('#/studio');
  for (const [, source, error] of RUNAWAYS.slice(0, 5)) {
    await write(page, source);
    await text(page, '[data-verdict], .problems').toMatch(error);
  }
  await write(page, main('print("alive")'));
  await text(page, '[aria-label=Output] pre').toBe('alive');
});

test('an endless loop is reported at its own line', async () => {
  const page = await openPage('#/studio');
  await write(
    page,
    'class Main\n\tdef count()\n\t\t[1,2,3]=>\n\t\t\tn=1\n\tdef ()\n\t\tprint(1)\n\t\ttrue=>\n\t\t\tcount()',
  );
  await text(page, '[data-verdict]').toMatch(/^Line 7: .*endless/);
});

const COUNTING = `class Main
	def twice(n)
		return n*2
	def ()
		game=create CardGame(0,0)
		total=askQuestion(game.users[0],"Ready?",["No","Yes"],game)
		[1,2,3]=>|(n)
			total+=twice(n)
		print(total)`;

test('a breakpoint on a def stops in its method, and is there after a reload', async () => {
  const page = await openPage('#/studio');
  await write(page, COUNTING);
  await goToLine(page, 2);
  await page.keyboard.press('F9');
  for (const _ of ['before', 'after']) {
    await press(page, 'Yes');
    await text(page, '[data-verdict]').toBe('Paused at line 3');
    expect(await page.locator('.cm-breakpoint').count()).toBe(1);
    await page.reload();
  }
});

test('an edit while paused keeps the place: the answers, the line and the turn of the loop', async () => {
  const page = await openPage('#/studio');
  await write(page, COUNTING);
  await goToLine(page, 8);
  await page.keyboard.press('F9');
  await press(page, 'Yes');
  await text(page, '[data-variable=n]').toContain('= 1');
  await press(page, 'Continue');
  await text(page, '[data-variable=n]').toContain('= 2');
  await press(page, 'Step into');
  await text(page, '[data-verdict]').toBe('Paused at line 3');

  await goToLine(page, 2);
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await page.keyboard.type('print(n)');
  await text(page, '[data-verdict]').toBe('Paused at line 4');
  await text(page, '[aria-label=Output] pre').toBe('1\n2');
  await text(page, '.cm-stopped').toContain('return n*2');
});

test("another draft's game is not shown, even beside a draft that has errors", async () => {
  const page = await openPage('#/studio');
  await press(page, 'New');
  await write(page, main('print(oops)'));
  const drafts = page.getByLabel('Draft', { exact: true });
  await drafts.selectOption('blackjack');
  await text(page, '[data-prompt]').toBe('Place your bet');
  await drafts.selectOption('my-game');
  await text(page, '.notes').toBe('The code has errors.');
  expect(await page.locator('[data-prompt]').count()).toBe(0);
});

test('a shared link leaves the address, so a reload shows the draft as it was left', async () => {
  const page = await openPage(`#/studio/share/${await packLink(main('print("shared")'))}`);
  await text(page, '[aria-label=Output] pre').toBe('shared');
  await write(page, main('print("edited")'));
  await text(page, '[aria-label=Output] pre').toBe('edited');
  expect(new URL(page.url()).hash).toBe('#/studio/shared');
  await page.reload();
  await text(page, '[aria-label=Output] pre').toBe('edited');
  await page.getByLabel('Draft', { exact: true }).selectOption('blackjack');
  await page.reload();
  await text(page, '[data-prompt]').toBe('Place your bet');
});

test('Enter starts a line while completions are on show, and Tab takes one', async () => {
  const page = await openPage('#/studio');
  await write(page, `${main('total=1\ntotals=2').trimEnd()}\n\t\tsum=`);
  await page.keyboard.type('tot');
  await page.getByRole('option', { name: /totals/ }).waitFor();
  // The editor ignores keys for a moment after the list opens.
  await page.waitForTimeout(200);
  await page.keyboard.press('Enter');
  await page.keyboard.type('prin');
  await page.getByRole('option', { name: /print/ }).waitFor();
  await page.waitForTimeout(200);
  await page.keyboard.press('Tab');
  await expect
    .poll(() => page.locator('.cm-line').allTextContents())
    .toEqual(expect.arrayContaining(['\t\tsum=tot', '\t\tprint']));
});

test('each link of the tutorial opens its step, and the deliberate error says that it is', async () => {
  const page = await openPage('#/studio');
  for (const [name, source] of Object.entries(tutorial)) {
    await page.goto(new URL(`#/studio/${name}`, page.url()).href);
    await expect.poll(() => page.getByLabel('Draft', { exact: true }).inputValue()).toBe(name);
    await text(page, '.cm-content').toContain(source.split('\n')[3]!.trim());
    if (source.includes('# error:')) await text(page, '.problems').toContain('This error is deliberate');
    else {
      await page.locator('[data-status=waiting], [data-status=done]').waitFor();
      await text(page, '.problems').toBe('');
    }
  }
});

test('Ninety-Nine is tapped through to its end on a phone', async () => {
  const page = await openPage('#/ninety-nine?seed=1', { ...PHONE, prepare: withInstantBots });
  expect(await playToTheEnd(page)).toMatch(/(win!?|wins|draw).*\d/s);
});

afterAll(cleanUp);

test(
  'Ninety-Nine is tapped through to its end online, from the second seat',
  { tags: 'exhaustive' },
  async () => {
    const { url } = await startServer('--pace', 0, '--message-rate', 200);
    const page = await openPage(`${url}/#/online`, PHONE);
    await page.getByRole('combobox', { name: /^Game/ }).selectOption('ninety-nine');
    await press(page, 'Make a table');
    await page.getByLabel('Your name').fill('West');
    await page.getByRole('button', { name: 'Sit here' }).nth(1).click();
    await press(page, 'Fill the empty seats with bots');
    expect(await playToTheEnd(page)).toContain('West');
  },
);

test("Blackjack shows the bet as chips, and ends with each player's", async () => {
  const page = await openPage('#/blackjack?seed=b1&seats=2', { ...PHONE, prepare: withInstantBots });
  await page.getByText('BLACKJACK PAYS 3 TO 2').waitFor();
  await press(page, 'Bet 50');
  await expect.poll(() => page.locator('[data-chips]').first().textContent()).toContain('50');
  expect(await playToTheEnd(page)).toMatch(/You\s*\d+.*Amber\s*\d+|Amber\s*\d+.*You\s*\d+/s);
});

sweep(
  [
    ['sevens?seed=test', 'keyboard'],
    ['sevens?seed=test&seats=2', 'touch'],
    ['crazy-eights?seed=test', 'keyboard'],
    ['blackjack?seed=test', 'keyboard'],
    ['five-card-draw?seed=test', 'touch'],
  ],
  ([route]) => /blackjack|five/.test(route),
)('%s is played by %s, fits the window and has no accessibility faults', async (route, by) => {
  const page = await openPage(`#/${route}`, { prepare: withInstantBots, ...(by === 'touch' && PHONE) });
  const table = () =>
    page
      .locator('[data-stage]')
      .evaluate((board) => board.innerHTML.replace(/ (class|tabindex)="[^"]*"/g, ''));
  for (let turn = 0; turn < 5; turn++) {
    await page.locator('[data-prompt].prompt').waitFor();
    const before = await table();
    const hasCards = (await page.locator('[data-playable][data-card]').count()) > 0;
    const target = page.locator(hasCards ? '[data-playable][data-card]' : '[data-answer]').first();
    if (by === 'keyboard') await target.press('Enter');
    else await (hasCards ? touchCard(page, 'tap') : target.tap());
    await expect.poll(table).not.toBe(before);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  expect(await axeFindings(page)).toEqual([]);
});
