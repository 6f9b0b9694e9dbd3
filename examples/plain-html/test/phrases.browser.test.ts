import { tablePhrases } from '@cards/layout';
import { framePhrases } from '@parlour/frame';
import { openPage } from '@parlour/tooling/browser';
import { serveFolder } from '@parlour/tooling/site';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

/** Capitals are the mark: no phrase, marked so, has a small letter outside its holes. */
const marked = (text) =>
  text.replace(/\{\w+(:\w+)?|[^]/g, (part) => (part.length > 1 ? part : part.toUpperCase()));

test('with every phrase replaced by a marked one, the frame and the table have no other text', async () => {
  const site = await serveFolder(fileURLToPath(new URL('..', import.meta.url)));
  onTestFinished(() => site.close());
  const page = await openPage(`${site.url}game.html`);
  const own = {
    title: 'Snap',
    rules: 'Lay a card.',
    option: 'Fast',
    pile: 'Hand of {player}',
    table: 'Middle',
    laid: '{seat} laid {card}',
  };
  const english = {
    ...framePhrases,
    ...tablePhrases,
    ...Object.fromEntries(Object.values(own).map((text) => [text, text])),
  };
  const phrases = Object.fromEntries(
    Object.entries(english).flatMap(([key, text]) => (typeof text === 'string' ? [[key, marked(text)]] : [])),
  );

  await page.evaluate(
    `import('./node_modules/@cards/layout/dist/elements/index.js').then((layout) => layout.defineElements())`,
  );
  // A game whose board is the table and nothing more, so that all the words are the kit's or the manifest's.
  await page.evaluate(
    async ([phrases, own]) => {
      const game = {
        id: 'snap',
        version: 1,
        seats: { min: 2, max: 2 },
        setup: () => [],
        actors: (laid) => (laid.length < 2 ? [laid.length] : []),
        moves: (_, seat) => [['Qs', 'Xr'][seat]],
        play: (laid, _, card) => [...laid, card],
        view: (laid, seat) => ({ middle: laid, hand: laid[seat] ? [] : [null, ['Qs', 'Xr'][seat] ?? null] }),
        events: ({ seat }) => [{ kind: own.laid, seat, card: 'IT' }],
        standings: (laid) => ({ totals: [laid.length, 0], rounds: [[1, 0]], target: 2 }),
        outcome: (laid) => (laid.length < 2 ? undefined : { winners: [1] }),
      };
      function mount(target, props) {
        const table = target.appendChild(document.createElement('card-table'));
        const spaces = [
          { name: 'hand', label: own.pile, width: 2 },
          { name: 'middle', label: own.table, xPosition: 3 },
        ];
        Object.assign(table, {
          phrases,
          layout: { numberOfCardsHorizontal: 5, numberOfCardsVertical: 3, seat: 0, spaces },
        });
        const update = ({ view, moves, players }) =>
          Object.assign(table, {
            players,
            piles: view,
            moves: moves.map((card) => ({ from: 'hand', card, to: 'middle' })),
          });
        table.addEventListener('move', ({ detail }) => props.play(detail.card));
        update(props);
        return { update, destroy: () => table.remove() };
      }
      const options = [{ key: 'fast', label: own.option, kind: 'toggle', default: false }];
      const entry = {
        id: 'snap',
        title: own.title,
        rules: [own.rules],
        options,
        logic: async () => game,
        board: async () => ({ default: { mount } }),
      };
      Object.assign(document.querySelector('parlour-game'), {
        phrases,
        game: 'snap',
        query: 'players=person,person',
        plugins: { games: [entry] },
      });
    },
    [phrases, own],
  );

  const words = new Set();
  async function read() {
    const found = await page
      .locator('parlour-game *')
      .evaluateAll((all) =>
        all
          .filter((one) => one.localName !== 'style' && !one.closest('svg'))
          .flatMap((one) => [
            ...[...one.childNodes]
              .filter((node) => node.nodeType === Node.TEXT_NODE)
              .map((node) => node.data.trim()),
            ...['aria-label', 'title', 'placeholder'].map((name) => one.getAttribute(name) ?? ''),
          ]),
      );
    for (const text of found) words.add(text);
  }
  const press = async (key) => {
    await page.getByRole('button', { name: phrases[key], exact: true }).first().click();
    await read();
  };
  for (const card of ['Qs', 'Xr']) {
    await press('cover.show');
    for (let tap = 0; tap < 2; tap++) await page.locator(`[data-card=${card}]`).click().then(read);
  }
  for (const key of ['ending.hide', 'log.title', 'frame.replay', 'replay.done']) await press(key);
  for (const key of ['frame.options', 'frame.rules', 'frame.share', 'scores.title', 'statistics.title']) {
    await press(key);
    await read();
    await press('dialog.close');
  }
  expect([...words].filter((text) => /[a-z]/.test(text))).toEqual([]);
  expect([...words]).toEqual(
    expect.arrayContaining([
      'QUEEN OF SPADES, HAND OF PLAYER 1',
      'PLAYER 2 WINS',
      'HOLDING THE RED JOKER. IT CAN GO TO MIDDLE.',
    ]),
  );
});
