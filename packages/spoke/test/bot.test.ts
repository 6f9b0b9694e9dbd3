import { compile, GameMachine, spokeSearchBot, type Program, type TableView } from '@cards/spoke';
import { sources, tutorial } from '@cards/spoke/games';
import { createRandom } from '@parlour/core';
import { describe, expect, test } from 'vitest';
import { shareWon, withoutAdvice } from '../bench/opponents.js';
import { main } from './examples.js';

function moveOf(program: Program, view: TableView, seed = 0, bot = spokeSearchBot(program, { deals: 12 })) {
  return bot({
    view,
    seat: view.asked!,
    moves: [...view.question!.answers.keys()],
    random: createRandom(seed),
  });
}

function dealt(program: Program, seed: number, seats?: number) {
  const machine = GameMachine.deal(program, { seed, seats, memory: [] });
  machine.run();
  return machine;
}

describe.each(['sevens', 'crazy-eights', 'ninety-nine'] as const)('in %s', (id) => {
  const program = withoutAdvice(sources[id]);

  test("the bot's move is the same when the cards that it can't see are swapped", () => {
    let compared = 0;
    for (let seed = 0; seed < 4; seed++) {
      const [real, random] = [dealt(program, seed), createRandom(seed)];
      const given: string[] = [];
      const isRipe = () =>
        given.length >= 8 && real.question!.seat === 0 && real.question!.answers.length > 1;
      while (real.question && !isRipe()) {
        given.push(random.pick(real.question.answers));
        real.answer(real.question.answers.indexOf(given.at(-1)!));
      }
      if (!real.question) continue;
      const hands = (machine: GameMachine) => [1, 2].map((seat) => machine.view(seat).piles[`hand${seat}`]!);

      // The same game from the start, but for two cards that change places in the shuffle.
      const [ones, twos] = hands(real);
      for (const [a, b] of ones!.slice(0, 4).flatMap((one) => twos!.slice(0, 3).map((two) => [one, two]))) {
        const swap = [
          'Game.deck.shuffle()\n\t\tfaces=[]\n\t\tGame.deck.cards=>|(one)\n\t\t\tfaces.add(one.face)',
          `held=Game.deck.cards[faces.indexOf("${a}")]`,
          `Game.deck.cards[faces.indexOf("${a}")]=Game.deck.cards[faces.indexOf("${b}")]`,
          `Game.deck.cards[faces.indexOf("${b}")]=held`,
        ].join('\n\t\t');
        const twin = dealt(withoutAdvice(sources[id].replace('Game.deck.shuffle()', swap)), seed);
        const hasPlayedAlike = given.every((text) => {
          const index = twin.question?.answers.indexOf(text) ?? -1;
          return index >= 0 && twin.answer(index);
        });
        // A swap may change what the others could be seen to do, such as pass.
        if (!hasPlayedAlike || twin.question?.seat !== 0) continue;
        expect(hands(twin)).not.toEqual(hands(real));
        expect(twin.view(0)).toEqual(real.view(0));
        expect(moveOf(program, twin.view(0), compared)).toEqual(moveOf(program, real.view(0), compared));
        compared++;
        break;
      }
    }
    expect(compared).toBeGreaterThan(1);
  });

  test('a bot that has followed the game moves as a fresh one does', () => {
    const [machine, bot] = [dealt(program, 1), spokeSearchBot(program, { deals: 12 })];
    for (let turn = 0; turn < 12; turn++) {
      const view = machine.view(machine.question!.seat);
      const move = moveOf(program, view, turn, bot);
      if (turn > 8) expect(moveOf(program, view, turn)).toBe(move);
      machine.answer(move);
    }
  });
});

const CARDS = 'game=create CardGame(8,0)\ngame.deck.shuffle()\nuser=game.users[0]\nother=game.users[1]\n';

/** Of 40 games for two, how many seat 0 wins. */
function winsOf(body: string) {
  const program = compile(main(CARDS + body));
  return Array.from({ length: 40 }, (_, seed) => {
    const machine = dealt(program, seed, 2);
    for (let { question } = machine; question; { question } = machine)
      machine.answer(
        question.seat === 0 ? moveOf(program, machine.view(0), seed) : seed % question.answers.length,
      );
    return machine.outcome!.winners[0];
  }).filter((winner) => winner === 0).length;
}

const GUESS = 'game.declareWinner(askNumber(user,"Which suit?",0,3,game)==suit ? user : other)';

test.each([
  ['a hidden card', 'suit=game.deck.top().type.index'],
  ['a roll', 'suit=game.roll(0,3)'],
  ["another's answer", 'suit=askNumber(other,"?",0,3,game)'],
])('the bot does not know %s that a variable holds', (_, secret) => {
  expect(winsOf(`${secret}\n${GUESS}`)).toBeLessThan(20);
});

test.each([
  [
    'a card that was shown and hidden again',
    'card=game.deck.top()\ncard.faceUp=true\naskNumber(other,"?",0,0,game)\ncard.faceUp=false\nsuit=card.type.index',
  ],
  ['a card that it was told', 'suit=game.deck.top().type.index\ngame.tell(user,"{cards}",[game.deck.top()])'],
  ['a roll that was printed', 'suit=game.roll(0,3)\nprint(suit)'],
  [
    'an answer that was printed later',
    'suit=askNumber(other,"?",0,3,game)\naskNumber(other,"?",0,0,game)\nprint(suit)',
  ],
])('the bot remembers %s', (_, known) => {
  expect(winsOf(`${known}\n${GUESS}`)).toBe(40);
});

test('in a game that it cannot retrace, the bot follows the advice', () => {
  const program = compile(
    main(`${CARDS}n=game.roll(0,1000000)\ngame.advice=2\naskQuestion(user,"?",["a","b",""+n],game)`),
  );
  expect(moveOf(program, dealt(program, 1).view(0))).toBe(2);
});

test("with no advice, it beats random players at the tutorial's game", { tags: 'exhaustive' }, () => {
  expect(shareWon(compile(tutorial['tutorial-5-trumps']!), 200, 16)).toBeGreaterThan(0.31);
});
