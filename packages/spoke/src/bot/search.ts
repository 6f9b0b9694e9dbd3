import { bestByTrials } from '@cards/flow';
import { createRandom, type Bot, type Situation, type Seat } from '@parlour/core';
import { pickAtRandom, picksOf, type Pick } from '../game/asking.js';
import { chooseAnswer, type TableView } from '../game/game-machine.js';
import type { SpokeMove } from '../game/question.js';
import { LONGEST_MEMORY } from '../game/memory.js';
import { outcomeOf, roundsPlayed } from '../game/scores.js';
import type { Program } from '../program.js';
import { Retracing } from './retrace.js';
import { World, type Setting } from './world.js';

const LONGEST_GAME = 300;
/** Of a question's answers, this many are tried. */
const MOST_RIVALS = 32;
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

/** How far ahead the seat ends this round, if it gives this answer and everybody then follows the advice. */
function leadAfter(dealt: World, pick: Pick, seed: number, deadline: number): number {
  const { seat } = dealt.setting;
  const [world, random] = [new World(dealt.setting, seed, dealt), createRandom(seed)];
  const round = roundsPlayed(world.game);
  try {
    world.answer(
      world.askings.find((asking) => asking.seat === seat)!,
      pick,
    );
    for (let turn = 0; turn < LONGEST_GAME && roundsPlayed(world.game) === round; turn++) {
      const [asking] = world.askings;
      if (!asking || performance.now() > deadline) break;
      world.answer(asking, asking.advice ?? pickAtRandom(asking, random));
    }
  } catch (error) {
    // An imagined game that fails is judged as it stands.
    if (error instanceof TypeError) throw error;
  }
  return leadOf(world, seat);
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

  /** The number of the best answer. */
  function search({ view, seat, random, time }: Situation<SpokeMove, TableView>): number {
    const { question, memory, notes, version } = view;
    const moves = [...question!.answers.keys()];
    const usual = chooseAnswer(question!, random);
    if (moves.length === 1 || memory.length > LONGEST_MEMORY) return usual;
    const deadline = performance.now() + (time ?? Infinity);
    const setting = { program, seats: notes.length, seat, version };
    const world = retracingFor(setting, memory).reach(memory, deadline);
    const asking = world?.askings.find((one) => one.seat === seat);
    if (!asking) return usual;

    const picks = picksOf(asking);
    const others = moves.filter((move) => move !== usual && picks[move]);
    while (others.length >= MOST_RIVALS) others.splice(random.int(others.length), 1);
    if (!picks[usual]) return usual;
    return bestByTrials({
      moves: [usual, ...others],
      imagine() {
        const [dealt, seed] = [new World(setting, 0, world), random.uint32()];
        dealt.redeal(random);
        return (move) => leadAfter(dealt, picks[move]!, seed, deadline);
      },
      convincing: question!.advice < 0 ? 0 : CONVINCING,
      time: time && deadline - performance.now(),
      deals,
    });
  }

  return (situation) => {
    const { view, moves, random } = situation;
    return view.question ? view.question.answers[search(situation)]!.move : random.pick(moves);
  };
}
