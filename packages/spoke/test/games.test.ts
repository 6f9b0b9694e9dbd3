import { standardDeck } from '@cards/deck';
import { arrange, readLayout, roundTable, type Layout } from '@cards/layout';
import { evaluate } from '@cards/poker';
import {
  compile,
  GameMachine,
  seatTable,
  simulate,
  spokeBot,
  spokeGame,
  type SpokeState,
} from '@cards/spoke';
import { spokePlugin } from '@cards/spoke/as-plugin';
import { sources } from '@cards/spoke/games';
import plugin from '@cards/spoke/plugin';
import { createRandom, IllegalMove, Match, type Viewer } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';
import { main } from './examples.js';

/* eslint-disable @typescript-eslint/no-explicit-any */
const faceOf = ({ value, type }: any) => ' A23456789TJQK'[value] + type[0].toLowerCase();

/** Plays at random, and shows the machine at every stop. */
function watch(
  id: keyof typeof sources,
  games: number,
  look: (machine: GameMachine, said: string[], last?: string) => void,
  seats?: number,
) {
  const program = compile(sources[id]);
  const { min, max } = program.about.seats;
  for (let seed = 0; seed < games; seed++) {
    const [said, random] = [[] as string[], createRandom(seed)];
    const machine = GameMachine.deal(program, {
      seed,
      seats: seats ?? min + (seed % (max - min + 1)),
      print: (line) => said.push(line),
    });
    machine.run();
    look(machine, said);
    while (machine.question) {
      const { answers } = machine.question;
      const index = random.int(answers.length);
      said.length = 0;
      machine.answer(index);
      look(machine, said, answers[index]);
    }
  }
}

describe.each(Object.entries(sources))('%s', (id, source) => {
  const game = spokeGame(source);

  function conforms(matches: number) {
    const tables = new WeakMap<SpokeState, any>();
    function secrets(state: SpokeState, viewer: Viewer) {
      if (!tables.has(state))
        tables.set(state, GameMachine.restore(game.program, state.machine).read('_table'));
      const { users, piles, deck } = tables.get(state);
      const seen = [...users, ...piles, deck].flatMap(
        ({ cards, playerDealingOrder, owner = playerDealingOrder }) =>
          cards
            .filter(({ state }: any) => state === 'FaceUp' || (state === 'FaceUpIfOwned' && owner === viewer))
            .map(faceOf),
      );
      // What was on show during the last move has been seen too.
      const shown = JSON.stringify(state.news.map(({ cards, scene }) => [cards, scene]));
      const isHidden = (card: string) =>
        !seen.includes(card) && !shown.includes(`["${card}"]`) && !shown.includes(`["${card}",${viewer}]`);
      return [state.machine.seed, ...standardDeck().filter(isHidden)];
    }
    expect(checkGame(game, { matches, secrets }).moves).toBeGreaterThan(10 * matches);
  }

  test('passes the conformance check, and shows no hidden card or seed', () => conforms(2));
  test('does so at every size of table', { tags: 'exhaustive' }, () => conforms(5));

  test('only the seat that is asked sees the question', () => {
    const match = new Match(game, { seats: 3, seed: 1 });
    while (match.actors.length > 1) match.play(match.actors[0]!, 0);
    const asked = match.actors[0]!;
    for (const viewer of [0, 1, 2, 'spectator'] as const) {
      expect(match.view(viewer).asked).toBe(asked);
      expect(match.view(viewer).question === null).toBe(viewer !== asked);
    }
    expect(() => game.play(match.state, (asked + 1) % 3, 0, createRandom(1))).toThrow(IllegalMove);
  });

  test('its advice beats random play', () => {
    const seats = id === 'blackjack' ? 2 : 3;
    const totals = Array<number>(seats).fill(0);
    for (let seed = 0; seed < (id === 'ninety-nine' ? 30 : 150); seed++) {
      const [machine, random] = [GameMachine.deal(game.program, { seed, seats }), createRandom(seed)];
      const advised = seed % seats;
      machine.run();
      for (let { question } = machine; question; { question } = machine) {
        const { seat, advice, answers } = question;
        machine.answer(seat === advised && advice >= 0 ? advice : random.int(answers.length));
      }
      machine.outcome!.scores?.forEach((score, seat) => (totals[(seat - advised + seats) % seats]! += score));
    }
    expect(totals[0]).toBeGreaterThan(Math.max(...totals.slice(1)));
  });

  test('the manifest says what the program says, and offers its table', async () => {
    const { version, oldestVersion, ...about } = game.about;
    expect(plugin.games!.find((entry) => entry.id === id)).toMatchObject(about);
    expect(
      arrange(
        readLayout(await plugin.layouts!.find((entry) => entry.id === id)!.load()),
        {},
        { width: 9, height: 9 },
      ).spaces.length,
    ).toBeGreaterThan(3);
  });
});

test('a seed deals the same cards for ever', () => {
  expect(
    new Match(spokeGame(sources.sevens), { seed: 'for ever', seats: 6 }).view(0).piles.hand0!.join(' '),
  ).toMatchInlineSnapshot(`"2d 4d Qd 7h 7s 8s 2c Ah Ac"`);
});

test('a simulated game and a match of the same seed are one game', () => {
  const game = spokeGame(sources.sevens);
  const match = new Match(game, { seed: 'game-1', seats: 4 });
  while (!match.outcome) {
    const seat = match.actors[0]!;
    match.play(
      seat,
      spokeBot({ view: match.view(seat), seat, moves: match.moves(seat), random: createRandom(0) }),
    );
  }
  const { wins, length } = simulate(game.program, { games: 1 });
  expect([wins.indexOf(1), length.max]).toEqual([match.outcome.winners[0], match.position]);
});

test('in Sevens exactly the sevens and the neighbours of played cards are offered', () => {
  const ranks = 'A23456789TJQK';
  watch('sevens', 10, (machine) => {
    if (!machine.question) return;
    const { piles, question } = machine.view(machine.question.seat);
    const down = ['Hearts', 'Diamonds', 'Spades', 'Clubs'].flatMap((suit) => piles[suit]!);
    const fits = (card: string) =>
      down.length === 0
        ? card === '7d'
        : card[0] === '7' ||
          down.some(
            (other) =>
              other![1] === card[1] && Math.abs(ranks.indexOf(other![0]!) - ranks.indexOf(card[0]!)) === 1,
          );
    expect(question!.answers.map(({ card }) => card)).toEqual(
      piles[`hand${machine.question.seat}`]!.filter((card) => fits(card!)),
    );
  });
});

test('in Crazy Eights a card must match the suit or the rank, or be an eight', () => {
  let called = '';
  watch('crazy-eights', 10, (machine, _, last) => {
    if (/^\w+s$/.test(last ?? '')) called = last![0]!.toLowerCase();
    if (!machine.question || machine.question.text === 'Name the suit') return;
    const { piles, question } = machine.view(machine.question.seat);
    const [rank, suit] = piles.discards!.at(-1)!;
    const fits = (card: string) =>
      card[0] === '8' || card[0] === rank || card[1] === (rank === '8' ? called : suit);
    expect(question!.answers.flatMap(({ card }) => card ?? [])).toEqual(
      piles[`hand${machine.question.seat}`]!.filter((card) => fits(card!)),
    );
    expect(Object.values(piles).flat()).toHaveLength(52);
  });
});

test('in Five-Card Draw the best hand takes the pot, and no chip is lost', () => {
  let showdowns = 0;
  watch('five-card-draw', 20, (machine) => {
    const scenes: any[] = machine.events('spectator').filter((event) => event.scene);
    const shown = machine.players
      .map((_, seat) => scenes[0]?.scene.piles[`hand${seat}`] ?? [])
      .map((hand) => (hand[0] ? evaluate(hand as string[]).strength : -1));
    if (Math.max(...shown) >= 0) {
      expect(scenes.map(({ seat }) => seat).sort()).toEqual(
        [...shown.keys()].filter((seat) => shown[seat] === Math.max(...shown)),
      );
      showdowns++;
    }
    if (machine.outcome)
      expect(machine.outcome.scores!.reduce((a, b) => a + b)).toBe(150 * machine.players.length);
  });
  expect(showdowns).toBeGreaterThan(30);
});

test('in Blackjack the nearer hand wins, a blackjack pays three to two, and insurance two to one', () => {
  const total = (cards: readonly (string | null)[]) => {
    const hard = cards.reduce((sum, card) => sum + Math.min(10, ' A23456789TJQK'.indexOf(card![0]!)), 0);
    return hard <= 11 && cards.some((card) => card![0] === 'A') ? hard + 10 : hard;
  };
  let [bet, naturals, insurance, claims] = [0, 0, 0, 0];
  watch(
    'blackjack',
    40,
    (machine, said, last) => {
      bet = last?.startsWith('Bet') ? Number(last.slice(4)) : last === 'Double' ? 2 * bet : bet;
      insurance = last?.startsWith('Bet') ? 0 : last?.startsWith('Insure') ? bet / 2 : insurance;
      const { hand0, dealer, split0 } = machine.view(0).piles;
      const result = said.map((line) => /(won|lost|broke) (\d*)/.exec(line)).find(Boolean);
      if (!result || split0!.length > 0) return;
      const rank = (cards: typeof hand0) =>
        total(cards!) > 21 ? 0 : total(cards!) + Number(total(cards!) === 21 && cards!.length === 2);
      const gain =
        rank(hand0) === 0
          ? -bet
          : Math.sign(rank(hand0) - rank(dealer)) * bet * (rank(hand0) === 22 ? 1.5 : 1);
      expect(Number(result[2]) * (result[1] === 'lost' ? -1 : 1)).toBe(
        gain + insurance * (rank(dealer) === 22 ? 2 : -1),
      );
      claims += Number(insurance > 0 && rank(dealer) === 22);
      if (rank(hand0) > 0 && rank(hand0) < 22) expect(total(dealer!)).toBeGreaterThan(16);
      naturals += Number(gain === bet * 1.5);
    },
    1,
  );
  expect(Math.min(naturals, claims)).toBeGreaterThan(0);
});

test('in Ninety-Nine suit is followed, and an exact bid earns 30, 20 or 10 beside the tricks', () => {
  let [deals, tricks] = [0, [0, 0, 0]];
  watch('ninety-nine', 10, (machine) => {
    const events: any[] = machine.events('spectator');
    for (const { seat } of events.filter(({ kind }) => kind === 'trick-won')) tricks[seat]!++;
    const scored = events.find(({ kind }) => kind === 'deal-scored');
    if (scored) {
      const bidOf = (seat: number) =>
        scored.scene.piles[`bid${seat}`].reduce(
          (sum: number, card: string) => sum + 'dshc'.indexOf(card[1]!),
          0,
        );
      const exact = tricks.map((count, seat) => count === bidOf(seat));
      const bonus = [0, 30, 20, 10][exact.filter(Boolean).length]!;
      expect(machine.standings!.rounds!.at(-1)).toEqual(
        tricks.map((count, seat) => count + (exact[seat] ? bonus : 0)),
      );
      expect(tricks.reduce((a, b) => a + b)).toBe(9);
      [deals, tricks] = [deals + 1, [0, 0, 0]];
    }
    const seat = machine.question?.seat;
    if (seat === undefined || machine.question!.text.startsWith('Bid')) return;
    const { piles, question } = machine.view(seat);
    const led = piles[`trick${(seat + 1) % 3}`]![0] ?? piles[`trick${(seat + 2) % 3}`]![0];
    const following = piles[`hand${seat}`]!.filter((card) => card![1] === led?.[1]);
    expect(question!.answers.map(({ card }) => card)).toEqual(
      following.length > 0 ? following : piles[`hand${seat}`],
    );
  });
  expect(deals).toBe(30);
});

describe('a table', () => {
  const viewOf = (body: string, viewer: Viewer = 0) =>
    new Match(spokeGame(main(`game=create CardGame(104,0)\n${body}`)), { seats: 4, seed: 1 }).view(viewer);

  function spell(part: any, type: string): string {
    const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
    const lists: any = { spaces: 'TableSpace', textAreas: 'TableTextArea', areas: 'TableArea' };
    const enums: any = {
      spread: 'Spread',
      sortOrder: 'Order',
      sortBy: 'SortBy',
      aces: 'Aces',
      align: 'Align',
    };
    const fields = Object.entries<any>(part).map(([name, value]) => {
      if (lists[name]) return `${name}=[${value.map((one: any) => spell(one, lists[name]))}]`;
      if (enums[name]) return `${name}=${enums[name]}.${capital(value)}`;
      if (name === 'outline') return `outline=Outline.${value ? 'Shown' : 'Hidden'}`;
      if (name === 'dimensions')
        return `dimensions=create Rectangle(${[value.x, value.y, value.width, value.height]})`;
      return `${name}=${JSON.stringify(value)}`;
    });
    return `create ${type}(){${fields}}`;
  }
  const through = (layout: Layout) =>
    viewOf(`game.roundTable=false\ngame.mainArea=${spell(layout, 'TableArea')}`).layout;

  test('can be any layout, field for field', () => {
    const placed = {
      name: 'n',
      areaName: 'inner',
      xPosition: 1,
      yPosition: 0.5,
      rotateAngle: 30,
      align: 'end',
    } as const;
    const space: Required<NonNullable<Layout['spaces']>[number]> = {
      ...placed,
      ...{
        width: 2,
        height: 3,
        visible: false,
        stackCards: true,
        drawCardsBent: true,
        spread: 'fan',
        sortOrder: 'Descending',
      },
      ...{ sortBy: 'rank', aces: 'low', step: 0, showTop: 3, outline: false, placeholder: 'A', label: 'L' },
    } as const;
    const grid = { numberOfCardsHorizontal: 4, numberOfCardsVertical: 2 };
    const inner = {
      ...grid,
      name: 'inner',
      seat: 0,
      rotateAngle: 90,
      dimensions: { x: 0, y: 0, width: 1, height: 1 },
    };
    const layout = {
      ...grid,
      maxStretch: 2,
      spaces: [space],
      textAreas: [{ ...placed, text: '', size: 0.3 }],
      areas: [inner],
    };
    expect(through(layout)).toEqual(layout);
    const round = roundTable({ seats: 7, facing: true });
    expect(through(round)).toEqual(round);
  });

  test("that can't be drawn is a run-time error at the question", () => {
    const ask = '\naskQuestion(game.users[0],"?",["a"],game)';
    expect(() => viewOf(`game.mainArea.spaces.add(create TableSpace(){name="a",width=0})${ask}`)).toThrow(
      /5:3: 'mainArea' can't be drawn: spaces\[0\].width/,
    );
    expect(() => viewOf('game.mainArea.areas.add(game.mainArea)')).toThrow(/inside itself/);
    expect(() => viewOf('game.addPile("deck")')).toThrow(/two piles are named 'deck'/);
  });

  test('ties equal answers to different cards, and never to a hidden one', () => {
    const body = [
      'pile=game.addPile("__proto__")\npile.put(create Card(2,CardType.Club),CardState.FaceDown)\ngame.deck.answer="Draw"',
      '[1,1]=>|(value)\n\tgame.users[0].cards.add(create Card(value,CardType.Spade){state=CardState.FaceUpIfOwned})',
      'askQuestion(game.users[0],"?",["Ace of Spades","Ace of Spades","Two of Clubs","Draw"],game)',
    ].join('\n');
    expect(viewOf(body).question!.answers.map(({ pile, card }) => [pile, card])).toEqual([
      ['hand0', 'As'],
      ['hand0', 'As#2'],
      [undefined, undefined],
      ['deck', undefined],
    ]);
    expect(Object.entries(viewOf(body, 1).piles)).toEqual(
      expect.arrayContaining([
        ['hand0', [null, null]],
        ['__proto__', [null]],
      ]),
    );
  });

  test('seats everyone apart, with the viewer at the bottom, on any screen', () => {
    const { centre, ...seating } = new Match(spokeGame(sources.sevens), { seats: 4 }).view(0).seating!;
    for (let count = 1; count <= 10; count++) {
      for (const aspect of [0.5, 0.7, 0.95, 1.2, 2.2]) {
        const viewer = count - 1;
        const layout = seatTable(
          { ...seating, centre, seats: Array(count).fill(seating.seats[0]) },
          viewer,
          aspect,
        );
        const [, ...areas] = arrange(
          readLayout(layout),
          {},
          { width: 700 * aspect, height: 700, viewer },
        ).areas;
        expect(areas.toSorted((a, b) => b.y - a.y)[0]!.seat).toBe(viewer);
        const overlaps = areas.filter((a) =>
          areas.some(
            (b) =>
              a !== b &&
              2 * Math.abs(a.x - b.x) < a.width + b.width - 1 &&
              2 * Math.abs(a.y - b.y) < a.height + b.height - 1,
          ),
        );
        expect([areas.length, overlaps.length], `${count} seats at ${aspect}`).toEqual([count + 1, 0]);
      }
    }
  });
});

test('one call turns a program into a plugin', async () => {
  for (const program of [sources.sevens, compile(sources.sevens), spokeGame(sources.sevens)]) {
    const { games, layouts } = spokePlugin(program, { pace: 1 });
    expect(games).toMatchObject([
      { id: 'sevens', title: 'Sevens', pace: 1, seats: { min: 2, max: 6, default: 4 } },
    ]);
    expect(new Match(await games![0]!.logic()).actors).toHaveLength(1);
    expect(readLayout(await layouts![0]!.load()).areas).toHaveLength(5);
  }
});

test.each([
  ['blackjack', 200],
  ['five-card-draw', 150],
])("each round of %s scores what was won in it, so the rounds add up to a player's gain", (id, start) => {
  const match = new Match(spokeGame(sources[id]), { seats: 3, seed: 'sheet' });
  while (!match.outcome) match.play(match.actors[0], 0);
  const { totals, rounds } = match.game.standings(match.state);
  expect(totals.map((_, seat) => rounds.reduce((sum, row) => sum + row[seat], start))).toEqual(totals);
  expect(Math.max(...rounds[0].map(Math.abs))).toBeLessThan(100);
});
