import { bundleSize, report, section } from '@parlour/tooling/bench';

section('@cards/deck');
const source = "import { shuffle, standardDeck } from '@cards/deck'; console.log(shuffle(standardDeck()));";
report('Importing the shuffle and a deck, gzipped', await bundleSize(source), 'kB', { under: 3 });
