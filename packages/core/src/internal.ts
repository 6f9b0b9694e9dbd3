// What Parlour's packages share among themselves. It may change in any release.
export { LEVELS } from './bot.js';
export { keyOf as keyOfMove } from './search/tree.js';
export { searchWith } from './search/search.js';
export { HISTORY_LENGTH, situationOf } from './situation.js';
export { loadBot, paceOf } from './catalogue.js';
export { findLeak } from './leaks.js';
export { packLink, unpackLink } from './link.js';
export { matchPhrases, playerNames } from './narration.js';
export { inWords, lastingOptions, optionFields, readPlayerOptions, type OptionField } from './options.js';
export { sameJson } from './plain-json.js';
export { ChaCha, createSeed, randomForMove } from './random.js';
export { upgrade as upgradeRecord } from './record.js';
export { nearestName, suggestion } from './spelling.js';
export { decodeText } from './text.js';
export { standInFor, type StandIn } from './stand-in.js';
export { AUTOMATIC_PACE, thinkingTimeAt, TurnClocks, type Pending as PendingMove } from './turn-clocks.js';
