import { createRandom } from '@parlour/core';
import { bundleSize, rate, report, section, time } from '@parlour/tooling/bench';
import { loadDictionary } from '@words/twist';

section('Word lists');
report('load and index, the first time', await time(() => loadDictionary(), 1), 'ms');
report(
  'American and British, with their loader, gzipped',
  await bundleSize("export { loadDictionary } from '@words/twist'"),
  'kB',
  { under: 150 },
);

section('All words of a rack');
const dictionary = await loadDictionary();
const random = createRandom('bench');
for (const size of [6, 7, 8]) {
  const words = dictionary.words().filter((word) => word.length === size);
  const racks = Array.from({ length: 1000 }, () => random.pick(words));
  const perSecond = await rate(() => racks.map((rack) => dictionary.anagrams(rack)).length);
  report(`${size} letters, the mean of 1,000 racks`, 1000 / perSecond, 'ms', { under: 0.1 });
}
