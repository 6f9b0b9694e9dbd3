import { formatTrace, type Step } from '@cards/rules';
import { IllegalMove, readOptions, type Game, type Random } from '@parlour/core';
import { Alphabet } from './alphabet.js';
import { isMerePlural } from './daily.js';
import { Dictionary } from './dictionary.js';
import { loadEnglish, type English } from './english.js';
import { twistEvents, twistPhrases } from './events.js';
import {
  emptyTable,
  ensure,
  GameFacts,
  GuessFacts,
  HintFacts,
  hostFor,
  tableOf,
  type Words,
} from './facts.js';
import { lettersOf } from './letters.js';
import { recent } from './recent.js';
import { bookOf, firstVersionBookOf, guessTypeOf, hasSet, twistRules } from './rule-files.js';
import { hintedOf, nextToHint, slotsOf } from './slots.js';
import {
  TWIST_OPTIONS,
  type Round,
  type TwistMove,
  type TwistOptions,
  type TwistState,
  type TwistView,
} from './state.js';
import { readWordList } from './word-list.js';

/** The word game, for one player. */
export type Twist = Game<TwistState, TwistMove, TwistView, TwistOptions>;

const MAX_GUESS = 32;

function cachedRacks(find: (size: number, level: number) => string[]): Words['racks'] {
  const racks = recent(12, (key) => find(Number(key[0]), Number(key[1])));
  return (size, level) => racks(`${size}${level}`);
}

const ownWords = /* @__PURE__ */ recent(2, (spelt) => {
  const alphabet = new Alphabet(JSON.parse(spelt));
  return recent(2, (text): Words => {
    const dictionary = new Dictionary(
      readWordList(text, JSON.parse(spelt)).map((word) => alphabet.pack(word)),
    );
    const racks = cachedRacks((size) => dictionary.words().filter((word) => lettersOf(word).length === size));
    return { alphabet, dictionary, racks };
  });
});

function hideWord(trace: readonly Step[], word: string | null): Step[] {
  const hide = ([source, value]: [string, unknown]): [string, unknown] => [
    source,
    value === word && source.endsWith('Word') ? '(hidden)' : value,
  ];
  return trace.map((step) => ({
    ...step,
    values: Object.fromEntries(Object.entries(step.values).map(hide)),
  }));
}

function createTwist(english: English): Twist {
  const racks = cachedRacks(english.shared);
  const dailyRacks = cachedRacks((size, level) =>
    racks(size, level).filter((word) => !isMerePlural(word, english.dictionary('american'))),
  );
  const standard = twistRules();
  const plain = new Alphabet();
  function wordsOf({ words, spelling, spelt = {}, isDaily }: TwistState): Words {
    if (words !== null) return ownWords(JSON.stringify(spelt))(words);
    return { dictionary: english.dictionary(spelling), racks: isDaily ? dailyRacks : racks };
  }
  const alphabetOf = (state: TwistState): Alphabet => wordsOf(state).alphabet ?? plain;

  function run(state: TwistState, type: string, facts: object, game: GameFacts): readonly Step[] {
    const host = hostFor(wordsOf(state), state.deal, game);
    const book = (state.firstRules ? firstVersionBookOf : bookOf)(state.rules);
    const isGuess = type === 'Guess';
    return book.run(facts, { type: isGuess ? guessTypeOf(book.sets) : type, host, trace: isGuess }).trace;
  }

  /** Lets the game's rules answer a change, and notices if they have dealt a new round. */
  function settle(state: TwistState, change: Partial<Round> = {}): TwistState {
    const before = { ...state.round, ...change };
    const game = new GameFacts(before);
    run(state, 'Game', game, game);
    if (game.succeeded !== undefined) {
      game._Passed = false;
      if (game._Word === before.word) game._Word = null;
    }
    // A file may have asked for a new round in a way that its own rules could not see.
    if (game._Word === null && !game._IsOver) run(state, 'Game', game, game);
    const table = tableOf(game);
    ensure(table.word !== null || table.isOver, 'After the rules of the game, _Word', 'a word');
    if (table.word === before.word && table.roundsPlayed === before.roundsPlayed) {
      return {
        ...state,
        round: { ...before, ...table, fullSeconds: Math.max(before.fullSeconds, table.seconds) },
      };
    }
    const round = { ...table, hintsTaken: 0, hinted: [], fullSeconds: table.seconds };
    return {
      ...state,
      round,
      review: state.round.word === null ? null : { ...before, word: state.round.word },
    };
  }

  function guess(state: TwistState, text: unknown): TwistState {
    if (typeof text !== 'string' || text.length > MAX_GUESS) {
      throw new IllegalMove(`A guess is text of up to ${MAX_GUESS} letters`);
    }
    // Tiles have no final sigma.
    const alphabet = alphabetOf(state);
    const packed = alphabet.pack(text);
    const word = packed.replace(/(?<=.)σ$/, (sigma) => (wordsOf(state).dictionary.has(packed) ? sigma : 'ς'));
    const game = new GameFacts(state.round);
    const facts = new GuessFacts(game, word);
    const trace = formatTrace(hideWord(run(state, 'Guess', facts, game), state.round.word));
    ensure(Number.isFinite(facts._Points), '_Points', 'a number');
    ensure(Number.isFinite(facts._Score), '_Score', 'a number');
    // DmRules' files only judge a guess, and leave it to their game to keep the score and the words.
    if (facts._Score !== 0 && facts._IsCorrect) {
      if (game._Score === state.round.score) game._Score += facts._Score;
      if (!game._GuessesMade.includes(word)) game._GuessesMade.push(word);
    }
    ensure(typeof facts._Message === 'string', '_Message', 'text');
    const verdict = {
      word: alphabet.unpack(word),
      isCorrect: facts._IsCorrect === true,
      points: (facts._Points || facts._Score) + 0,
      message: facts._Message.slice(0, 200),
      trace: alphabet.unpack(trace.slice(0, 20_000)),
    };
    return settle({ ...state, verdict, guesses: state.guesses + 1 }, tableOf(game));
  }

  function hint(state: TwistState): TwistState {
    const { round } = state;
    const word = nextToHint(round, wordsOf(state).dictionary);
    if (word === undefined) throw new IllegalMove('There is nothing left to hint at');
    const game = new GameFacts(round);
    const facts = new HintFacts(game);
    if (hasSet(bookOf(state.rules).sets, 'Hint')) run(state, 'Hint', facts, game);
    if (facts._Message) throw new IllegalMove(String(facts._Message).slice(0, 200));
    const hinted = [
      ...round.hinted.filter(([other]) => other !== word),
      [word, hintedOf(round, word) + 1] as const,
    ];
    return settle(state, { ...tableOf(game), hinted, hintsTaken: round.hintsTaken + 1 });
  }

  function apply(state: TwistState, move: TwistMove, random: Random): TwistState {
    const { round, review } = state;
    if (round.isOver) throw new IllegalMove('The game is over');
    if (move?.kind === 'rules' && typeof move.text === 'string')
      return (bookOf(move.text), { ...state, rules: move.text });
    if (review && move?.kind !== 'begin') throw new IllegalMove('The next round has not begun');
    switch (move?.kind) {
      case 'guess':
        return guess(state, move.word);
      case 'hint':
        return hint(state);
      case 'tick':
        if (!state.isTimed) throw new IllegalMove('This game has no clock');
        return settle(state, { seconds: Math.max(0, round.seconds - 1) });
      case 'finish':
        return settle(state, { seconds: 0 });
      case 'scramble': {
        const { dictionary } = wordsOf(state);
        const orders = [0, 1, 2].map(() => dictionary.scramble(round.word!, random));
        const scramble = orders.find((order) => order !== round.scramble) ?? round.scramble;
        return { ...state, round: { ...round, scramble } };
      }
      case 'begin':
        if (!review) throw new IllegalMove('The round has begun');
        return { ...state, review: null };
      default:
        throw new IllegalMove('That is not a move in this game');
    }
  }

  function mayHint(state: TwistState): boolean {
    try {
      return Boolean(hint(state));
    } catch {
      return false;
    }
  }

  return {
    id: 'twist',
    version: 2,
    seats: { min: 1, max: 1 },
    options: TWIST_OPTIONS,

    // The standard rules run alike in both versions.
    migrate(record) {
      const options = record.options as TwistOptions;
      const isEdited =
        options.rules !== undefined || record.moves.some(([, move]) => (move as TwistMove)?.kind === 'rules');
      return { ...record, version: 2, options: isEdited ? { ...options, firstRules: true } : options };
    },

    setup(given, _, random) {
      const options = readOptions(TWIST_OPTIONS, given);
      const { letters, spelling, timed, rules = standard, words, language, sameAccents, daily } = options;
      const deal = Array.from({ length: 4 }, () => random.uint32().toString(36)).join('-');
      const round = { ...emptyTable(letters), hinted: [], fullSeconds: 0 };
      return settle({
        deal,
        spelling,
        words: words ?? null,
        ...((language || sameAccents) && { spelt: { language, sameAccents } }),
        ...(daily !== undefined && { isDaily: true }),
        rules,
        ...(options.firstRules && { firstRules: true }),
        isTimed: timed,
        round,
        review: null,
        verdict: null,
        guesses: 0,
      });
    },

    actors: ({ round }) => (round.isOver ? [] : [0]),

    // Words are not listed, since that would give them away.
    moves(state) {
      if (state.review) return [{ kind: 'begin' }];
      const kinds = [state.isTimed && 'tick', 'scramble', mayHint(state) && 'hint', 'finish'] as const;
      return kinds.flatMap((kind) => (kind ? [{ kind }] : []));
    },

    play(state, _, move, random) {
      try {
        return apply(state, move, random);
      } catch (cause) {
        if (cause instanceof IllegalMove) throw cause;
        throw new IllegalMove(`The rules have a fault: ${(cause as Error).message}`, { cause });
      }
    },

    view(state) {
      const { review, isTimed, verdict, guesses, rules } = state;
      const round = review ?? state.round;
      const alphabet = alphabetOf(state);
      const showsWord = review !== null || round.showsWord;
      return {
        phase: state.round.isOver ? 'over' : review ? 'review' : 'playing',
        round: round.roundsPlayed + 1,
        rack: alphabet.tilesOf(round.scramble),
        slots: slotsOf(round, wordsOf(state).dictionary, showsWord).map(({ letters, status }) => ({
          letters: letters.map((letter) => alphabet.unpack(letter)),
          status,
        })),
        score: state.round.score,
        isPassed: round.isPassed,
        isTimed,
        seconds: round.seconds,
        fullSeconds: round.fullSeconds,
        word: showsWord && round.word !== null ? alphabet.unpack(round.word) : null,
        verdict,
        guesses,
        rules,
        areRulesEdited: rules !== standard,
      };
    },

    events: (step) => twistEvents(step, alphabetOf(step.after)),
    standings: ({ round }) => ({ totals: [round.score] }),
    phrases: twistPhrases,

    outcome({ round: { isOver, isPassed, score, roundsPlayed } }) {
      const summary = `You scored ${score}, and reached round ${roundsPlayed + 1}.`;
      return isOver ? { winners: isPassed ? [0] : [], scores: [score], summary } : undefined;
    },
  };
}

/** The game, once its word lists have been fetched. */
export async function loadTwist(): Promise<Twist> {
  return createTwist(await loadEnglish());
}
