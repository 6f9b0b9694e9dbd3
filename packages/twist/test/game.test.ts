import { readRules } from '@cards/rules';
import { dailySeed, IllegalMove, Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { checkTwistRules, loadDictionary, loadTwist, twistRules } from '@words/twist';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const [twist, dictionary] = await Promise.all([loadTwist(), loadDictionary()]);
const fileOf = (format) => readFileSync(new URL(`../rules/twist.${format}`, import.meta.url), 'utf8');
const act = (match, ...kinds) => kinds.forEach((kind) => match.play(0, { kind }));
const guess = (match, word) => (match.play(0, { kind: 'guess', word }), match.view(0).verdict);
const wordOf = (match) => match.state.round.word;
function pass(match) {
  const word = wordOf(match);
  guess(match, word);
  act(match, 'finish', 'begin');
  return word;
}
const dealing = (word, rules) =>
  new Match(twist, {
    options: { rules: rules.replace('DictUtil.FindGuessWord(this._Size, Level.One)', `'${word}'`) },
    seed: 1,
  });

test('the two rule files say the same, and have no problem', () => {
  expect(readRules(fileOf('xml'))).toEqual(readRules(fileOf('json')));
  expect(checkTwistRules(fileOf('xml'))).toEqual([]);
});

describe.each(['json', 'xml'])('by the rules in %s', (format) => {
  const rules = fileOf(format);

  test.each([
    ['it', 'Too short'],
    ['zz', 'Too short'],
    ['cat', 'Not in these letters'],
    ['tent', 'Not in these letters'],
    ['ten', 'Already found'],
    ['nlt', 'Not in the dictionary'],
  ])('%s is rejected from LISTEN: %s', (word, message) => {
    const match = dealing('listen', rules);
    guess(match, 'ten');
    expect(guess(match, word)).toMatchObject({ isCorrect: false, message, points: 0 });
    expect(match.view(0).verdict.trace).toContain('ThreeLetters: not reached');
    expect(match.view(0).score).toBe(10);
  });

  test.each([
    ['net', 10, false],
    ['LINE', 15, false],
    [' Inlet ', 20, false],
    ['silent', 25, true],
    ['listen', 40, true],
  ])('%s scores %i from LISTEN', (word, score, isPassed) => {
    const match = dealing('listen', rules);
    expect(guess(match, word).isCorrect).toBe(true);
    expect(match.view(0)).toMatchObject({ score, isPassed });
  });

  test('three rounds take easy words, and later ones any word, each scrambled with a clean slate and 30 seconds', () => {
    const levels = [[], [], [], [], []];
    for (let seed = 0; seed < 20; seed++) {
      const match = new Match(twist, { options: { rules }, seed });
      for (const seen of levels) {
        const { rack, seconds, slots, isPassed } = match.view(0);
        expect([rack.toSorted(), seconds, isPassed]).toEqual([[...wordOf(match)].sort(), 30, false]);
        expect(dictionary.has(rack.join(''))).toBe(false);
        expect(slots.every(({ status }) => status === 'blank')).toBe(true);
        seen.push(dictionary.levelOf(pass(match)));
      }
    }
    expect(levels.map((seen) => Math.max(...seen))).toEqual([1, 1, 1, 4, 4]);
  });

  test('time running out on a passed round brings the next', () => {
    const match = dealing('listen', rules);
    guess(match, 'silent');
    act(match, ...Array(30).fill('tick'), 'begin');
    expect(match.view(0)).toMatchObject({ round: 2, phase: 'playing', score: 25 });
  });

  test('time running out on any other shows the word, and ends the game', () => {
    const match = dealing('listen', rules);
    act(match, ...Array(29).fill('tick'));
    expect([match.outcome, match.view(0).word]).toEqual([undefined, null]);
    act(match, 'tick');
    expect([match.outcome.winners, match.view(0).word]).toEqual([[], 'listen']);
    expect(match.view(0).slots).toContainEqual({ letters: [...'silent'], status: 'missed' });
  });

  test('ten words pass the round in the variant alone', () => {
    const passes = (text) => {
      const match = dealing('listen', text);
      return 'net ten tin lit let set sit tie lie sin'
        .split(' ')
        .map((word) => (guess(match, word), match.view(0).isPassed));
    };
    expect([passes(twistRules('ten-words', format)).indexOf(true), passes(rules).indexOf(true)]).toEqual([
      9, -1,
    ]);
  });
});

test.each([{}, { letters: 8, timed: false, spelling: 'british' }])(
  'the game keeps the contract with %j',
  (options) => {
    const bot = ({ view, moves, random }) => {
      const words = view.phase === 'playing' && view.round < 3 ? dictionary.anagrams(view.rack.join('')) : [];
      return words.length > 0 && random.int(4) > 0
        ? { kind: 'guess', word: random.pick(words.slice(-6)) }
        : random.pick(moves);
    };
    const secrets = ({ deal, round, review }) =>
      round.isOver || round.isPassed || review ? [deal] : [deal, round.word];
    expect(checkGame(twist, { options, bot, secrets }).moves).toBeGreaterThan(50);
  },
);

test('a trace does not give the word away', () => {
  expect(guess(dealing('listen', twistRules()), 'net').trace).not.toContain('listen');
});

test('a match replays exactly after its rules were edited', () => {
  const match = dealing('listen', twistRules());
  guess(match, 'net');
  match.play(0, { kind: 'rules', text: twistRules().replace('_Points = 10', '_Points = 11') });
  guess(match, 'ten');
  expect(match.view(0).score).toBe(21);
  expect(Match.load(twist, JSON.stringify(match.save())).state).toEqual(match.state);
});

test('faulty rules are refused, and change nothing', () => {
  const match = dealing('listen', twistRules());
  expect(() => match.play(0, { kind: 'rules', text: twistRules().replace('_Points', '_Pionts') })).toThrow(
    "did you mean '_Points'",
  );
  match.play(0, { kind: 'rules', text: twistRules().replace('this._Game._Score + this._Points', 'this') });
  expect(() => guess(match, 'net')).toThrow(IllegalMove);
});

test("a day's puzzle deals the same racks for ever, in either spelling, whatever the moves", () => {
  const seed = dailySeed(new Date(2030, 0, 2, 0, 30));
  const [calm, busy] = ['american', 'british'].map(
    (spelling) => new Match(twist, { seed, options: { spelling } }),
  );
  const racks = (match, ...moves) =>
    Array.from({ length: 5 }, () =>
      [match.view(0).rack.join(''), (act(match, ...moves), pass(match))].join(' '),
    );
  const dealt = racks(calm);
  expect(racks(busy, 'tick', 'scramble', 'hint')).toEqual(dealt);
  expect([seed, ...dealt]).toMatchInlineSnapshot(`
    [
      "daily-2030-01-02",
      "resles lesser",
      "isrdnk drinks",
      "lytses styles",
      "ddeguj judged",
      "swtrey wryest",
    ]
  `);
});

test('a hint shows a letter for five points, three times a round', () => {
  const match = dealing('listen', twistRules());
  guess(match, 'inlet');
  act(match, 'hint', 'hint', 'hint');
  expect(match.view(0).slots).toContainEqual({ letters: [...'lis', '', '', ''], status: 'blank' });
  expect(match.view(0).score).toBe(5);
  expect(() => act(match, 'hint')).toThrow('No more hints');
});

test.each([
  ['étoiles\nété\nîle\nlés', 7, 'LE\u0301S'],
  ['straßen rast', 7, 'RAST'],
  ['κόσμος σος', 6, 'σοσ'],
])('a list in another language is played: %j', (words, letters, word) => {
  const match = new Match(twist, { options: { words, letters } });
  expect(match.view(0).rack).toHaveLength(letters);
  expect(guess(match, word).isCorrect).toBe(true);
});

test('a list with no word of the size of the rack is refused', () => {
  expect(() => new Match(twist, { options: { words: 'cat aaaaaa' } })).toThrow('no word of 6 letters');
});

test("a rule file may call its guess SingleGuess, as DmRules' Guess Word does", () => {
  const rules = twistRules('standard', 'xml').replace(
    'type="Guess"',
    'type="GuessWord.SingleGuess, GuessWord"',
  );
  const match = new Match(twist, { seed: 'tea', options: { rules } });
  match.play(0, { kind: 'guess', word: match.state.round.word });
  expect(match.view(0).score).toBe(40);
});

test('a save of version 1 replays by the rules as they then ran', () => {
  const counting = { name: 'Count', if: 'this._Points < 3', then: ['this._Points += 1'] };
  const thirds = { name: 'Thirds', if: '0.7 + 0.1 != 0.8', then: ['this._Points += 100'] };
  const sets = JSON.parse(twistRules()).sets.map((set) =>
    set.type === 'Guess' ? { ...set, rules: [counting, thirds] } : set,
  );
  const moves = [
    { kind: 'rules', text: JSON.stringify({ sets }) },
    { kind: 'guess', word: 'abc' },
  ].map((move) => [0, move]);
  const pointsIn = (version) => {
    const match = Match.load(twist, {
      format: 1,
      game: 'twist',
      version,
      options: {},
      seats: 1,
      seed: 'tea',
      moves,
    });
    return Match.load(twist, match.save()).view(0).verdict.points;
  };
  expect([1, 2].map(pointsIn)).toEqual([103, 1]);
});
