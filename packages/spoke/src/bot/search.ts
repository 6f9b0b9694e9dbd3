import type { Bot, Playing, Seat, Situation } from '@parlour/core';
import { keyOfMove, sameJson, searchWith } from '@parlour/core/internal';
import { pickAtRandom, picksOf, type Pick } from '../game/asking.js';
import type { TableView } from '../game/game-machine.js';
import type { SpokeMove } from '../game/question.js';
import { LONGEST_MEMORY } from '../game/memory.js';
import { outcomeOf, roundsPlayed } from '../game/scores.js';
import type { Program } from '../program.js';
import { Retracing } from './retrace.js';
import { World, type Setting } from './world.js';

const LONGEST_GAME = 300;
/** What winning outright is worth beside a lead in points. */
const WIN = 50;
/** The lead, in standard errors, that overrules a program's advice. */
const CONVINCING = 1.5;
/** A server's bot goes from table to table. */
const GAMES_KEPT = 64;

function leadOf(world: World, seat: Seat): number {
  const { seats } = world.setting;
  const { winners, scores = [] } = outcomeOf(world.game, seats);
  const own = scores[seat] ?? 0;
  const others = (scores.reduce((sum, score) => sum + score, 0) - own) / Math.max(1, seats - 1);
  return own - others + (world.machine.status === 'done' && winners.includes(seat) ? WIN : 0);
}

/** An imagined game, with the answer that each of the seat's moves stands for. */
interface Imagined {
  readonly world: World;
  readonly picks: ReadonlyMap<unknown, Pick | undefined>;
}

/** Plays to the end of the round, with everybody following the advice. */
function playOn(
  { world: dealt, picks }: Imagined,
  { seat, move, random, goesOn }: Playing<SpokeMove>,
): Imagined {
  const world = new World(dealt.setting, random.uint32(), dealt);
  const round = roundsPlayed(world.game);
  try {
    world.answer(
      world.askings.find((asking) => asking.seat === seat)!,
      picks.get(keyOfMove(move))!,
    );
    while (world.askings.length > 0 && roundsPlayed(world.game) === round && goesOn()) {
      const asking = world.askings[0]!;
      world.answer(asking, asking.advice ?? pickAtRandom(asking, random));
    }
  } catch (error) {
    // An imagined game that fails is judged as it stands.
    if (error instanceof TypeError) throw error;
  }
  return { world, picks };
}

/**
 * A bot for any Spoke game. It runs the program itself until it has seen what its seat saw, deals the cards that
 * are still unseen in many ways, and plays each answer out in all of them. It thinks for its host's `time`, or else
 * through `deals` of them (by default 100). Where it can't retrace the game, it plays as `spokeBot` does.
 */
export function spokeSearchBot(
  game: Program | { readonly program: Program },
  { deals }: { readonly deals?: number } = {},
): Bot<SpokeMove, TableView> {
  const program = 'program' in game ? game.program : game;
  let recent: Retracing[] = [];

  function retracingFor(setting: Setting, memory: readonly string[]): Retracing {
    const fits = ({ setting: { seat, seats, version } }: Retracing): boolean =>
      seat === setting.seat && seats === setting.seats && version === setting.version;
    const found = recent.find((one) => fits(one) && one.leadsTo(memory)) ?? new Retracing(setting);
    recent = [found, ...recent.filter((one) => one !== found)].slice(0, GAMES_KEPT);
    return found;
  }

  const search = searchWith<Imagined, SpokeMove, TableView>(
    {
      imagine({ view: { question, memory, notes, version }, seat, time = Infinity }) {
        if (!question || memory.length > LONGEST_MEMORY) return undefined;
        const setting = { program, seats: notes.length, seat, version };
        const reached = retracingFor(setting, memory).reach(memory, performance.now() + time);
        const asking = reached?.askings.find((one) => one.seat === seat);
        const all = asking ? picksOf(asking) : [];
        if (all.length < question.answers.length) return undefined;
        const picks = new Map(question.answers.map(({ move }, at) => [keyOfMove(move), all[at]]));
        return (random) => {
          const world = new World(setting, 0, reached);
          world.redeal(random);
          return { world, picks };
        };
      },
      playOn,
      value: ({ world }, seat) => leadOf(world, seat),
      advise: ({ view: { question } }) => question?.answers[question.advice]?.move,
      convincing: CONVINCING,
    },
    { deals, depth: LONGEST_GAME },
  );
  // Only the listed answers can be played in an imagined game, so the search is not told of the choices.
  const listed = ({
    view,
    seat,
    moves,
    random,
    time,
    level,
  }: Situation<SpokeMove, TableView>): Situation<SpokeMove, TableView> => ({
    view,
    seat,
    moves: view.question?.answers.map(({ move }) => move) ?? moves,
    random,
    time,
    level,
  });
  const regret: Bot<SpokeMove, TableView>['regret'] = (situation, move) =>
    situation.moves.some((one) => sameJson(one, move)) ? search.regret!(listed(situation), move) : undefined;
  return Object.assign((situation: Situation<SpokeMove, TableView>) => search(listed(situation)), { regret });
}
