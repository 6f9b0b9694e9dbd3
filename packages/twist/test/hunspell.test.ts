import { findProgram } from '@parlour/tooling/programs';
import { sharedFile } from '@parlour/tooling/shared-data';
import { readWordList, readWords } from '@words/twist';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (stem, options?) =>
  readWords(readFileSync(`${stem}.dic`), { aff: readFileSync(`${stem}.aff`), ...options });
const sharedStem = (name, skip) => (sharedFile(`cases/${name}.dic`) ?? skip()).slice(0, -4);

test.for([
  ['dutch-ij', undefined, ['huis', 'tijd', 'wijn']],
  ['affix-flags', undefined, ['blik', 'blikket']],
  ['german-nouns', 'de', ['hund', 'hunde', 'katze', 'laufen']],
])('the shared list %s has its words', ([name, language, words], { skip }) =>
  expect(read(sharedStem(name, skip), { language }).words).toEqual(words),
);

test('a list of capitalised entries asks for its language', ({ skip }) => {
  const stem = sharedStem('german-nouns', skip);
  expect(() => read(stem)).toThrow('give the language');
});

test('the marks of stems and affixes are followed', () => {
  const aff = `SET UTF-8\nONLYINCOMPOUND o\nFORBIDDENWORD !\nCIRCUMFIX x
PFX G Y 1\nPFX G 0 ge/x .\nSFX T Y 1\nSFX T 0 t/Gx .\nSFX S Y 1\nSFX S 0 s .\nSFX L Y 1\nSFX L 0 en/o .`;
  const dic = '6\nmach/T\nfish/SL\nfishs/!\nlink/oS\nice cream\ncat/S po:noun';
  expect(readWordList(dic, { aff })).toEqual(['cat', 'cats', 'fish', 'gemacht', 'mach']);
});

test.for([
  ['de_DE', 'de', 'hund hunde katze straße laufen gemacht häuser schön'],
  ['nl_NL', 'nl', 'tijd wijn huis huizen vrij lopen gemaakt'],
  ['da_DK', 'da', 'hus huset børn spise spiste hunden'],
  ['pl_PL', 'pl', 'dom domu kot żółw robić ręka'],
  ['it_IT', 'it', 'casa case gatto città parlare parlo'],
])(
  "hunspell accepts 99.9% of what is read from Debian's %s",
  { tags: 'exhaustive' },
  ([name, language, common], { skip }) => {
    const stem = `/usr/share/hunspell/${name}`;
    if (!findProgram('hunspell') || !existsSync(`${stem}.dic`)) skip(`needs hunspell, and its list ${name}`);
    const { words } = read(stem, { language });
    expect(words).toEqual(expect.arrayContaining(common.split(' ')));
    function rejectedOf(list) {
      const options = {
        input: `${list.join('\n')}\n`,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      };
      const { stdout, status } = spawnSync('hunspell', ['-i', 'utf-8', '-d', stem, '-L'], options);
      expect(status).toBe(0);
      return stdout.split('\n').filter(Boolean);
    }
    expect(rejectedOf(['xqzzyx'])).toHaveLength(1);
    // The game has no capitals, and a German noun is right only with one.
    const rejected = rejectedOf(
      language === 'de' ? words.map((word) => word[0].toUpperCase() + word.slice(1)) : words,
    );
    expect(rejected.length / words.length, rejected.slice(0, 40).join(' ')).toBeLessThan(0.001);
  },
);
