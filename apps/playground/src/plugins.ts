// One line to a plugin. The gallery, the bots' worker, Storybook and the server all read this list.
export { default as classics } from '@cards/classics/plugin';
export { default as patience } from '@cards/patience/plugin';
export { default as deck } from '@cards/deck/plugin';
export { default as layout } from '@cards/layout/plugin';
export { default as poker } from '@cards/poker/plugin';
export { default as sliding } from '@puzzles/sliding/plugin';
export { default as spoke } from '@cards/spoke/plugin';
export { default as twist } from '@words/twist/plugin';
export { default as tricks } from '@cards/tricks/plugin';
export { default as bridge } from '@cards/bridge/plugin';
export { default as melds } from '@cards/melds/plugin';
export { default as originals } from '@cards/originals/plugin';
export { default as seasons } from 'parlour-shedding';
export { default as rules } from '@cards/rules/plugin';
export { default as composer } from '@cards/composer/plugin';
export { default as lab } from '@parlour/lab/plugin';
export { default as online } from '@parlour/server/plugin';
