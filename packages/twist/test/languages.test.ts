import { dailySeed, Match } from '@parlour/core';
import { sharedFile } from '@parlour/tooling/shared-data';
import { loadDictionary, loadTwist, readWordList, readWords } from '@words/twist';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tilesFor } from '../src/svelte/tiles.js';

const [twist, english] = await Promise.all([loadTwist(), loadDictionary()]);
const cases = sharedFile('cases');
const verdictOn = (match, word) => (match.play(0, { kind: 'guess', word }), match.view(0).verdict);

test.skipIf(!cases)('a Hunspell list is read in its own encoding, and without that is refused', () => {
  const [dic, aff] = ['dic', 'aff'].map((ending) => readFileSync(`${cases}/words.${ending}`));
  expect(readWordList(dic, { aff })).toEqual(['kot', 'tok', 'łódź', 'żółw']);
  expect(() => readWords(dic)).toThrow('line 2 is not UTF-8');
});

test('affixes make the inflected forms, and names and forbidden words are left out', () => {
  const aff =
    'LANG en_GB\nFORBIDDENWORD !\nPFX U Y 1\nPFX U 0 un .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]';
  const { words, language, leftOut } = readWords('5\ntie/US\nfly/S\nParis\nteh/!\nox', { aff });
  expect([words, language]).toEqual([['flies', 'fly', 'tie', 'ties', 'untie', 'unties'], 'en-GB']);
  expect(leftOut.map(({ reason, line }) => `${line} ${reason}`)).toEqual([
    '4 a name',
    '5 not a word by itself',
    '6 too short',
  ]);
});

test('Turkish has two letters i', () => {
  expect(readWordList('KIZ\nİKİ', { language: 'tr' })).toEqual(['iki', 'kız']);
  const match = new Match(twist, { options: { words: 'KIRMIZ KIZ', language: 'tr' } });
  expect([verdictOn(match, 'kiz').isCorrect, verdictOn(match, 'KIZ').isCorrect]).toEqual([false, true]);
});

test('a Welsh digraph is one tile, and is typed by its two keys', () => {
  const match = new Match(twist, { options: { words: 'llwyddo llwyddai llwyd', language: 'cy' } });
  const { rack } = match.view(0);
  expect(rack.toSorted()).toEqual(['a', 'dd', 'i', 'll', 'w', 'y']);
  expect(verdictOn(match, 'Llwyddai')).toMatchObject({ word: 'llwyddai', points: 40 });
  expect(verdictOn(match, 'llwyd').message).toBe('Not in these letters');
  expect(tilesFor('llwydd', rack).map((at) => rack[at])).toEqual(['ll', 'w', 'y', 'dd']);
});

test('accents may be one letter, but for those that the language counts apart', () => {
  const match = new Match(twist, {
    options: { words: 'tamaño año ano mató', language: 'es', sameAccents: true },
  });
  expect(['mato', 'ano', 'AÑO'].map((word) => verdictOn(match, word).isCorrect)).toEqual([true, false, true]);
});

test('the daily puzzle turns over at local midnight, and is never a mere plural', () => {
  expect([new Date(2030, 0, 1, 23, 59), new Date(2030, 0, 2, 0, 1)].map((date) => dailySeed(date))).toEqual([
    'daily-2030-01-01',
    'daily-2030-01-02',
  ]);
  const plurals = (options) =>
    Array.from({ length: 60 }, (_, seed) => new Match(twist, { seed, options }).state.round.word).filter(
      (word) => /[^s]s$/.test(word) && english.has(word.slice(0, -1)),
    );
  expect([plurals({}).length > 5, plurals({ daily: '2030-01-01' })]).toEqual([true, []]);
});

const rule = (priority, cond, then, more = '') =>
  `<DmRule name="R${priority}" priority="${priority}" cond="${cond}" ${more}><ThenStmts>${then
    .map((text) => text.split(' = '))
    .map(([left, right]) =>
      right
        ? `<DmCdStmt xsi:type="Assignment" left="${left}" right="${right}" />`
        : `<DmCdStmt xsi:type="ExprStmt" expr="${left}" />`,
    )
    .join('')}</ThenStmts></DmRule>`;
const newRound = (level) => [
  `this._OriginalWord = DictUtil.FindGuessWord(6, Level.${level})`,
  'this.Scramble()',
  'this._GuessesMade.Clear()',
  'this._TimeLeft = TimeSpan.FromSeconds(30)',
];
const guessWord = (onSuccess) => `<RuleTypes>
  <DmRuleTypeSet type="GuessWord.Guess, GuessWord"><Rules>
    ${rule(1000, 'this._Game.GuessesMade.Contains(this._GuessText)', ['this._ErrorText = &quot;Had it&quot;'], 'haltAfterThen="true"')}
    ${rule(970, 'DictUtil.IsWordInList(this._GuessText)', ['this._IsCorrect = true', 'this._Score = 10'])}
    ${rule(0, 'this._GuessText == this._Game.OriginalWord', ['this._Score = 40', 'this._Game.Complete()'])}
  </Rules></DmRuleTypeSet>
  <DmRuleTypeSet type="GuessWord.Game, GuessWord"><Rules>
    ${rule(1000, 'this._OriginalWord.Length == 0 &amp;&amp; this._GamesPlayed &lt; 1', newRound('One'))}
    ${rule(990, 'this._OriginalWord == &quot;&quot;', newRound('Zero'))}
    ${rule(800, 'this._TimeLeft.TotalSeconds == 0 &amp;&amp; this._IsComplete', onSuccess)}
    ${rule(790, 'this._TimeLeft.TotalSeconds == 0 &amp;&amp; !this._IsComplete', ['this.Failure()'])}
  </Rules></DmRuleTypeSet></RuleTypes>`;

test.each([
  ['leaves the next round to Success()', ['this.Success()']],
  [
    'counts the round and clears the word itself',
    ['this.Success()', 'this._GamesPlayed = this._GamesPlayed + 1', 'this._OriginalWord = &quot;&quot;'],
  ],
])('a file in the names of DmRules’ Guess Word, which %s, plays two rounds', (_, onSuccess) => {
  const match = new Match(twist, { seed: 1, options: { rules: guessWord(onSuccess) } });
  const { word } = match.state.round;
  expect(verdictOn(match, 'cat').trace).not.toContain(word);
  expect([verdictOn(match, word).points, verdictOn(match, word).message]).toEqual([40, 'Had it']);
  for (const kind of ['finish', 'begin']) match.play(0, { kind });
  expect(match.view(0)).toMatchObject({ round: 2, score: 50, isPassed: false, seconds: 30 });
  expect(match.state.round.word).not.toBe(word);
  match.play(0, { kind: 'finish' });
  expect([match.outcome.winners, match.view(0).word]).toEqual([[], match.state.round.word]);
});
