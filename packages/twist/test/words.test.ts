import { createRandom } from '@parlour/core';
import { Dictionary, loadDictionary, readWordList } from '@words/twist';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';

const [american, british] = await Promise.all([loadDictionary(), loadDictionary('british')]);
const words = american.words();

test('anagram search agrees with brute force on 1,000 racks', () => {
  const random = createRandom('racks');
  const count = (text, letter) => text.split(letter).length;
  for (let trial = 0; trial < 1000; trial++) {
    const size = trial % 200 === 0 ? 16 : 6 + (trial % 3);
    const rack =
      trial % 2
        ? random.pick(words)
        : Array.from({ length: size }, () => random.pick([...random.pick(words)])).join('');
    const only = new RegExp(`^[${rack}]+$`);
    const slow = words.filter(
      (word) => only.test(word) && [...word].every((letter) => count(word, letter) <= count(rack, letter)),
    );
    expect(american.anagrams(rack.toUpperCase())).toEqual(slow.sort((a, b) => a.length - b.length));
  }
});

test('a scramble never spells a word', () => {
  const tight = new Dictionary(['abc', 'acb', 'bac', 'bca', 'cab', 'aaa']);
  for (let seed = 0; seed < 30; seed++) expect(tight.scramble('abc', createRandom(seed))).toBe('cba');
  expect(tight.scramble('aaa', createRandom(1))).toBeUndefined();
});

test('each English has its own spellings, and neither has names or abbreviations', () => {
  const known = (dictionary) =>
    ['color', 'colour', 'london', 'mary', 'etc', 'mph', 'hhd'].filter((word) => dictionary.has(word));
  expect([known(american), known(british)]).toEqual([['color'], ['colour']]);
});

test('obscenities and slurs are never listed, and innocent words like them are', () => {
  for (const word of ['shit', 'shitting', 'bitches', 'faggot', 'whores', 'raping', 'sluts', 'wop']) {
    expect([...american.anagrams(word), ...british.anagrams(word)]).not.toContain(word);
  }
  expect(words).toEqual(expect.arrayContaining(['assess', 'spices', 'cocktail', 'grape', 'title']));
});

test('the lists, from which seeds deal, never change', () => {
  const listed = [american, british].flatMap((dictionary) =>
    dictionary.words().map((word) => word + dictionary.levelOf(word)),
  );
  expect(createHash('sha256').update(listed.join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"110294ca0042f72b"`,
  );
});

test.each(['utf8', 'utf-16le', 'latin1'])('a word list is read from %s', (encoding) => {
  const text = '3\r\n# mine\r\nÉté/S\r\n\r\n"forêt",12\r\nl\'eau\r\nété\r\n';
  expect(readWordList(Buffer.from(text, encoding), { encoding })).toEqual(['forêt', 'été']);
});
