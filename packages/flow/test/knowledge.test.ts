import { cardGame } from '@cards/flow';
import { createRandom, Match } from '@parlour/core';
import { expect, test } from 'vitest';

// The slow model keeps every deal that a viewer can't rule out, as a list of piles.
const SEEN_BY = {
  stock: [],
  bin: [],
  open: [0, 1, 'spectator'],
  hand0: [0],
  hand1: [1],
  tray0: [1],
  tray1: [0],
};
const NAMES = Object.keys(SEEN_BY);
const refOf = (name) => (/\d$/.test(name) ? [name.slice(0, -1), Number(name.at(-1))] : name);
const isLow = (card) => card < 'c';

const orders = (cards) =>
  cards.length < 2
    ? [cards]
    : [...new Set(cards)].flatMap((card) =>
        orders(cards.toSpliced(cards.indexOf(card), 1)).map((rest) => [card, ...rest]),
      );

/** For each step: what the table does, and each deal that may follow from a deal, with what a viewer is told of it. */
const STEPS = {
  top: {
    run: (table, { from, to, count }) => table.move(refOf(from), refOf(to), count),
    model: (deal, { from, to, count }) => [
      { ...deal, [from]: deal[from].slice(0, -count), [to]: [...deal[to], ...deal[from].slice(-count)] },
    ],
  },
  draw: {
    run: (table, { from, to, count }) => table.draw(count, refOf(from), refOf(to)),
    model: (deal, { from, to, count }) => [
      {
        ...deal,
        [from]: deal[from].slice(0, -count),
        [to]: [...deal[to], ...deal[from].slice(-count).reverse()],
      },
    ],
  },
  // Whoever can't see a pile can't follow its order once a card has been picked out of it.
  choose: {
    run: (table, { from, to, at }) => table.move(refOf(from), refOf(to), [table.cards(refOf(from))[at]]),
    model: (deal, { from, to, at }, viewer) =>
      SEEN_BY[from].includes(viewer)
        ? [
            {
              ...deal,
              [from]: deal[from].toSpliced(deal[from].lastIndexOf(deal[from][at]), 1),
              [to]: [...deal[to], deal[from][at]],
            },
          ]
        : orders(deal[from]).map(([card, ...rest]) => ({ ...deal, [from]: rest, [to]: [...deal[to], card] })),
  },
  shuffle: {
    run: (table, { from }) => table.shuffle(refOf(from)),
    model: (deal, { from }) => orders(deal[from]).map((cards) => ({ ...deal, [from]: cards })),
  },
  peek: {
    run: (table, { from, seat, count }) => table.peek(seat, refOf(from), count),
    model: (deal) => [deal],
    told: (deal, { from, seat, count }, viewer) => viewer === seat && deal[from].slice(-count),
  },
  hint: {
    run: (table, { from }) => table.hint(refOf(from), isLow),
    model: (deal) => [deal],
    told: (deal, { from }) => deal[from].map(isLow),
  },
};
const KINDS = ['top', 'top', 'draw', 'choose', 'choose', 'choose', 'shuffle', 'peek', 'hint'];

function randomGame(random) {
  const deck = Array.from({ length: 5 + random.int(2) }, () => random.pick([...'abcdef']));
  const sizes = Object.fromEntries(NAMES.map((name) => [name, name === 'stock' ? deck.length : 0]));
  const script = Array.from({ length: 14 }, () => {
    const from = random.pick(NAMES.filter((name) => sizes[name] > 0));
    const to = random.pick(NAMES.filter((name) => name !== from));
    const [kind, count] = [random.pick(KINDS), 1 + random.int(Math.min(3, sizes[from]))];
    const step = { kind, from, to, count, at: random.int(sizes[from]), seat: random.int(2) };
    const moved = kind === 'choose' ? 1 : kind === 'top' || kind === 'draw' ? count : 0;
    [sizes[from], sizes[to]] = [sizes[from] - moved, sizes[to] + moved];
    return step;
  });
  const piles = {
    stock: 'face-down',
    bin: 'face-down',
    open: 'row',
    hand: 'hand',
    tray: { kind: 'hand', visibility: 'faceUpToOthers' },
  };
  const next = { ask: 'Next', choices: [{ pick: ['next'] }] };
  const steps = [...script.map((step) => [next, (table) => void STEPS[step.kind].run(table, step)]), next];
  return { deck, script, game: cardGame({ id: 'random', seats: 2, deck, piles, steps }) };
}

const dealOf = ({ piles }) => Object.fromEntries(NAMES.map((name) => [name, piles[name].cards]));
const keyOf = (deal) => NAMES.map((name) => deal[name].join('')).join();

/** Whether some account of a view's knowledge has room for the deal, found by trying every way to fill its lots. */
function allows(view, pack, deal, viewer) {
  const mayHold = (lot, place) => (lot.may[0] >> place) & 1;
  return view.knowledge.some((account) => {
    const slots = Object.keys(view.piles).flatMap((name, id) => {
      const hidden = SEEN_BY[name].includes(viewer) ? [] : [...deal[name]];
      return account.piles[id].flatMap((run) => {
        const lots = run.map((lot) => ({ ...lot }));
        return hidden
          .splice(
            0,
            run.reduce((sum, { size }) => sum + size, 0),
          )
          .map((card) => ({ card, lots }));
      });
    });
    const fill = ([slot, ...rest], used) =>
      !slot ||
      slot.lots.some((lot) =>
        pack.some((card, place) => {
          if (card !== slot.card || used.includes(place) || lot.size === 0 || !mayHold(lot, place))
            return false;
          lot.size--;
          const fits = fill(rest, [...used, place]);
          lot.size++;
          return fits;
        }),
      );
    return fill(slots, []);
  });
}

function holdToModel(games) {
  const random = createRandom(`knowledge ${games}`);
  let [guesses, narrowed] = [0, 0];
  for (let round = 0; round < games; round++) {
    const { deck, script, game } = randomGame(random);
    const pack = [...new Set(deck)].flatMap((card) => deck.filter((one) => one === card));
    for (const viewer of [0, 'spectator']) {
      const match = new Match(game, { seed: round });
      let possible = orders(deck).map((stock) => ({ ...dealOf(match.state), stock }));
      for (const [turn, step] of script.entries()) {
        match.play(match.actors[0], 'next');
        const { model, told = () => null } = STEPS[step.kind];
        const [truth, view] = [dealOf(match.state), match.view(viewer)];
        const sight = (deal) =>
          JSON.stringify([
            NAMES.map((name) => SEEN_BY[name].includes(viewer) && deal[name]),
            told(deal, step, viewer),
          ]);
        const after = possible
          .flatMap((deal) => model(deal, step, viewer))
          .filter((deal) => sight(deal) === sight(truth));
        const byKey = new Map(after.map((deal) => [keyOf(deal), deal]));
        possible = [...byKey.values()];
        const place = `game ${round}, viewer ${viewer}, step ${turn}`;

        for (const deal of [truth, random.pick(possible)])
          expect(allows(view, pack, deal, viewer), place).toBe(true);
        const guessed = Array.from({ length: 6 }, () => keyOf(dealOf(game.guess(view, random))));
        expect(
          guessed.filter((key) => !byKey.has(key)),
          place,
        ).toEqual([]);
        for (const [name, cards] of Object.entries(view.known))
          expect(
            possible.every((deal) => cards.every((card) => deal[name].includes(card))),
            place,
          ).toBe(true);
        guesses += guessed.length;
        const hidden = NAMES.flatMap((name) => (SEEN_BY[name].includes(viewer) ? [] : truth[name]));
        if (possible.length < orders(hidden).length) narrowed++;
      }
    }
  }
  expect(guesses).toBe(games * 2 * 14 * 6);
  // In most positions the viewer knows more than what is in sight, so a guess that forgot would be caught.
  expect(narrowed).toBeGreaterThan(guesses / 6 / 3);
}

test('in small random games, each viewer’s guesses are possible deals, and the true deal is never ruled out', () =>
  holdToModel(25));

test('the same holds over 400 games', { tags: ['exhaustive'] }, () => holdToModel(400));
