import { cardSet } from '@cards/deck';
import { spokeGame } from '@cards/spoke';
import { spokePlugin } from '@cards/spoke/as-plugin';
import { createSay, IllegalMove, Match, moveFor, narrate, type Viewer } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { describe, expect, test } from 'vitest';
import { main } from './examples.js';

/* eslint-disable @typescript-eslint/no-explicit-any */
// An unshuffled deck is dealt from the top: As Ad Ks Kd to seat 0, and Ah Ac Kh Kc to seat 1.
const DEAL =
  'game=create CardGame(52,0)\ngame.dealCards(4,CardState.FaceUpIfOwned)\nuser=game.users[0]\nother=game.users[1]\n';

function start(body: string, about = '', options = {}) {
  const game = spokeGame(about + main(DEAL + body), options);
  const match = new Match(game, { seats: 2, seed: 1 });
  const choices = (seat = 0): any[] => [...game.choices!(match.state, seat)];
  function play(move: any, seat = 0) {
    const before = match.state;
    match.play(seat, move);
    return (viewer: Viewer) => game.events!({ before, seat, move, after: match.state }, viewer);
  }
  const said = (events: readonly any[], you?: number) =>
    events.map((event) => narrate(event, createSay({ phrases: game.phrases, you })));
  return { game, match, choices, play, said, log: () => match.view(0).log };
}

describe('a question', () => {
  test('for a card is answered by that card or by its number, and gives its reason for another', () => {
    const body =
      'question=create Question(user,"Which?")\nquestion.offerCard([user.cards[1],user.cards[2]]).because="Too high"\nprint(ask(question,game).card.face)';
    const { choices, play, log, match } = start(body);
    const [choice] = choices();
    expect(choice).toMatchObject({
      kind: 'cards',
      from: 'hand0',
      cards: ['Ad', 'Ks'],
      refused: { As: 'Too high' },
    });
    expect(() => play(moveFor(choice, 'As'))).toThrow(new IllegalMove('Too high'));
    play(moveFor(choice, 'Ks'));
    expect(log()).toEqual(['Ks']);
    match.undo();
    play(0);
    expect(log()).toEqual(['Ad']);
  });

  test('for several cards takes any of the right size, however many ways there are', () => {
    const { choices, play, log, match, game } = start(
      'game.dealCards(16,CardState.FaceUpIfOwned)\naskCards(user,"Which?",user.cards,2,9,game)=>|(card)\n\tprint(card.face)',
    );
    const [choice] = choices();
    expect([choice.count, choice.cards.length]).toEqual([{ min: 2, max: 9 }, 20]);
    expect(match.moves(0).length).toBeLessThanOrEqual(100);
    for (const wrong of [['As'], ['As', 'As'], ['As', 'Ah'], 'As', [1, 2]])
      expect(() => play(moveFor(choice, wrong as never))).toThrow(IllegalMove);
    play(moveFor(choice, ['8s', 'As']));
    expect(log()).toEqual(['As', '8s']);
    checkGame(game, { seats: 2, matches: 2 });
  });

  test('for a number keeps to its range and step', () => {
    const { choices, play, log } = start(
      'question=create Question(user,"Bet?")\nquestion.offerNumber(10,100000).step=5\nprint(ask(question,game).number)',
    );
    const [choice] = choices();
    expect(choice).toMatchObject({ kind: 'number', min: 10, max: 100_000, step: 5 });
    for (const wrong of [5, 12, 100_005, 10.5])
      expect(() => play(moveFor(choice, wrong))).toThrow(IllegalMove);
    play(moveFor(choice, 735));
    expect(log()).toEqual(['735']);
  });

  test('may offer a move to a pile, sets of cards and words together', () => {
    const { choices, play, log, match, game } = start(
      [
        'question=create Question(user,"?")\nquestion.offerMove(game.deck,game.addPile("waste"),"Turn")',
        'question.offerSets([[user.cards[0],user.cards[1]]]).label="Meld"\nquestion.offerWords(["Pass","Knock"])',
        'reply=ask(question,game)\nprint(reply.offer+" "+reply.label+" "+reply.cards.length())',
      ].join('\n'),
    );
    const [pile, sets, words] = choices();
    expect([pile, sets]).toMatchObject([
      { kind: 'pile', from: 'deck', to: 'waste' },
      { sets: [['As', 'Ad']] },
    ]);
    expect(() => play(moveFor(sets, ['As', 'Ks']))).toThrow(IllegalMove);
    const moves = [pile.move, moveFor(sets, ['Ad', 'As']), words.answers[1].move];
    expect(moves.map((move) => (match.seek(0), play(move), log()[0]))).toEqual([
      '0 Turn 0',
      '1 Meld 2',
      '2 Knock 0',
    ]);
    checkGame(game, { seats: 2, matches: 2 });
  });

  test('to several users is answered in any order, and no answer shows until all are in', () => {
    const body =
      'all=[create Question(user,"?"),create Question(other,"?")]\nall=>|(one)\n\tone.offerNumber(0,9)\naskAll(all,game)=>|(reply)\n\tprint(reply.number)';
    const [one, two] = [start(body), start(body)];
    expect(one.match.actors).toEqual([0, 1]);
    one.play(3, 1);
    two.play(8, 1);
    expect([one.match.actors, one.match.view(0)]).toEqual([[0], two.match.view(0)]);
    one.play(5);
    expect(one.log()).toEqual(['5', '3']);
  });

  test.each([
    ['askCard(user,"?",other.cards,game)', /where that user can see it/],
    ['askCard(user,"?",[],game)', /at least one answer/],
    ['askCards(user,"?",user.cards,5,6,game)', /at least one answer/],
    ['askNumber(user,"?",3,2,game)', /at least one answer/],
    ['game.advice=7\naskNumber(user,"?",1,2,game)', /advice is not one of the answers/],
    ['ask(type Question,game)', /no value yet/],
    ['q=create Question(user,"?")\nq.offerNumber(1,2)\naskAll([q,q],game)', /two questions at once/],
    [
      'q=create Question(user,"?")\nq.offerMove(create Pile("x"),null,"")\nask(q,game)',
      /one of the game's piles/,
    ],
    ['game.addOwnCards()', /no cards of its own/],
  ])('%s fails at its line', (body, error) => {
    expect(() => start(body)).toThrow(
      new RegExp(`^main.spoke:${6 + body.split('\n').length}:.*${error.source}`),
    );
  });
});

const GO = 'askNumber(user,"?",0,0,game)\n';

test('news names a card only to those who see it, or who are told', () => {
  const { play, said, log } = start(
    `${GO}game.announce(user,"drew",[user.cards[0]])\ngame.announce(user,"{seat} {seat|hold|holds} the {cards}.",[user.cards[1]])\ngame.tell(other,"On top is the {cards}.",[game.deck.top()])`,
  );
  const events = play(0);
  expect(said(events(0), 0)).toEqual(['You take the ace of spades.', 'You hold the ace of diamonds.']);
  const unseen = ['Player 1 draws a card.', 'Player 1 holds the face-down card.'];
  expect(said(events(1), 1)).toEqual([...unseen, 'On top is the queen of spades.']);
  expect(log()).toEqual(unseen);
});

test('a table that is shown is as it then was, with its secrets kept', () => {
  const { play } = start(`${GO}game.show(user,"Look",[])\nuser.cards.clear()`);
  expect(play(0)(1)).toMatchObject([
    { pause: 1000, scene: { piles: { hand0: [null, null, null, null], hand1: ['Ah', 'Ac', 'Kh', 'Kc'] } } },
  ]);
});

test('a table that is shown keeps the captions that it had, not those of the next deal', () => {
  const shown = 'game.status="Deal 1"\nuser.status="took 3"\ngame.show(user,"Look",[])';
  const { play } = start(`${GO}${shown}\ngame.status="Deal 2"\nuser.status=""`);
  expect(play(0)(1)).toMatchObject([{ scene: { status: 'Deal 1', notes: ['took 3', ''] } }]);
});

test('scores are secret until the sheet has a unit', () => {
  const viewWith = (lines: string) => start(`${lines}\n${GO}`).match.view(1);
  expect(viewWith('user.score=7')).toEqual(viewWith('user.score=8'));
  expect(viewWith('user.score=7\ngame.sheet.unit="Points"').standings).toEqual({
    unit: 'Points',
    totals: [7, 0],
  });
});

test('standings keep rounds and teams, and the leaders win', () => {
  const body =
    'game.sheet=create ScoreSheet(){unit="Faults",lowestWins=true,teams=2,target=50}\n[1,2]=>|(n)\n\tgame.users=>|(one,seat)\n\t\tone.score+=n*seat\n\tgame.endRound()\ngame.declareLeaders()';
  const game = spokeGame(main(DEAL + body));
  const { state, outcome } = new Match(game, { seats: 4 });
  expect(game.standings!(state)).toEqual({
    ...{ unit: 'Faults', best: 'low', target: 50, totals: [6, 12] },
    teams: [
      [0, 2],
      [1, 3],
    ],
    rounds: [
      [2, 4],
      [4, 8],
    ],
  });
  expect(outcome).toEqual({ winners: [0, 2], scores: [-6, -12, -6, -12] });
});

test("a program plays with cards that it lists, or with a plugin's set", async () => {
  const body =
    'game.deck.cards.clear()\ngame.addOwnCards()\ngame.dealCards(2,CardState.FaceUpIfOwned)\ncard=askCard(user,"?",[user.cards[4]],game)\nprint(card.getFullName()+"/"+card.rank+"/"+card.suit)';
  const listed = start(body, 'enum About\n\tCards=["ant","ant","bee","3:spring"]\n');
  expect(listed.match.view(1).piles.hand1!.slice(4)).toEqual(['bee', 'ant']);
  listed.play(0);
  expect(listed.log()).toEqual(['3 spring/3/spring']);

  const cards = cardSet({ cards: ['cat', 'cat', 'cat', 'cat'], name: (face) => `the ${face}` });
  const given = start(body, '', { cards });
  expect(given.match.view(0).question!.answers).toMatchObject([
    { text: 'the cat', pile: 'hand0', card: 'cat' },
  ]);
  expect(await spokePlugin(given.game).cardSets![0]!.load()).toBe(cards);
});

test('a save of an earlier version plays by the rules of that version', () => {
  const body = `${GO}print(game.version)`;
  const old = start(body);
  old.play(0);
  const now = start(body, 'enum About\n\tVersion=3\n\tOldestVersion=1\n');
  const opened = Match.load(now.game, old.match.save());
  now.play(0);
  expect([opened.view(0).log, Match.load(now.game, opened.save()).view(0).log, now.log()]).toEqual([
    ['1'],
    ['1'],
    ['3'],
  ]);
  const later = start(body, 'enum About\n\tVersion=3\n\tOldestVersion=2\n');
  expect(() => Match.load(later.game, old.match.save())).toThrow(/versions 2 to 3, not 1/);
});
