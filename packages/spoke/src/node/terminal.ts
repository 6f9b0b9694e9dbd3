import { createInterface } from 'node:readline';
import { faceOf, parseCards } from '@cards/deck';
import { createRandom, isOffered, moveFor } from '@parlour/core';
import { spokeSearchBot } from '../bot/search.js';
import { GameMachine, type Question, type TableView } from '../game/game-machine.js';
import { botsFor, MOST_MOVES } from '../game/simulate.js';
import type { SpokeMove } from '../game/question.js';
import type { Limits } from '../machine/processor.js';
import type { Program } from '../program.js';

export interface RunSettings {
  readonly seed: string;
  readonly seats?: number;
  /** The first this many seats are asked; bots play the rest. */
  readonly humans: number;
  readonly random?: boolean;
  readonly limits: Partial<Limits>;
}

/** Writes a program's text without the control characters that would drive the terminal. */
export function say(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')}\n`);
}

function showTable(
  { piles, layout, seating, status: heading, notes, standings }: TableView,
  players: readonly string[],
): void {
  if (heading) say(`  ${heading}`);
  const { unit, totals = [] } = standings ?? {};
  for (const [name, cards] of Object.entries(piles)) {
    const seat = Number(/^hand(\d+)$/.exec(name)?.[1]);
    const score = unit && seat >= 0 ? `${unit}: ${totals[seat % totals.length]}` : '';
    const status = [notes[seat], score].filter(Boolean).join('; ');
    if (cards.length === 0 && !status) continue;
    const shown = cards.flatMap((card) => (card ? faceOf(card) : []));
    const hidden = cards.length - shown.length;
    const parts = [...shown, ...(hidden ? [`(${hidden} hidden)`] : []), ...(status ? [`[${status}]`] : [])];
    say(`  ${players[seat] ?? name}: ${parts.join(' ')}`);
  }
  for (const { name = '', text } of (seating?.centre ?? layout).textAreas ?? [])
    if (text && text !== '{player}') say(`  ${/^(chips|bet):/.test(name) ? `${name} = ` : ''}${text}`);
}

function cardsIn(typed: string): readonly string[] | undefined {
  try {
    return /^none$/i.test(typed) ? [] : parseCards(typed);
  } catch {
    return undefined;
  }
}

/** The move that was meant by an answer's number or words, by some cards, or by `=` and a number. */
function meant(
  typed: string,
  { answers, choices }: NonNullable<TableView['question']>,
): SpokeMove | undefined {
  const isBareNumber = /^-?\d+$/.test(typed) && choices.every(({ kind }) => kind === 'number');
  if (!isBareNumber && /^\d+$/.test(typed) && answers[Number(typed) - 1]) return Number(typed) - 1;
  const named = answers.findIndex(({ text }) => text.toLowerCase() === typed.toLowerCase());
  if (named >= 0) return named;
  const faces = cardsIn(typed);
  const moves = choices.flatMap((choice): SpokeMove[] => {
    if (choice.kind === 'number') {
      const number = Number(/^=? *(-?\d+)$/.exec(typed)?.[1]);
      return (number - choice.min) % (choice.step ?? 1) === 0 ? [moveFor(choice, number)] : [];
    }
    if (choice.kind !== 'cards' || !faces || (!choice.count && faces.length !== 1)) return [];
    const left = [...choice.cards];
    const cards = faces.map((face) => {
      const place = left.findIndex((card) => faceOf(card) === faceOf(face));
      return place < 0 ? '' : left.splice(place, 1)[0]!;
    });
    return [moveFor(choice, choice.count ? cards : cards[0]!)];
  });
  return moves.find((move) => isOffered(choices, move));
}

async function ask(machine: GameMachine, seat: number, input: AsyncIterator<string>): Promise<SpokeMove> {
  const view = machine.view(seat);
  const { text, answers } = view.question!;
  say('');
  showTable(view, machine.players);
  say(`${machine.players[seat]}: ${text}`);
  const { choices } = view.question!;
  const isTyped = (index: number): boolean =>
    choices.some(
      (one) =>
        (one.kind === 'number' || (one.kind === 'cards' && one.count && !one.sets)) &&
        isOffered([one], answers[index]!.move),
    );
  answers.forEach((answer, index) => isTyped(index) || say(`  ${index + 1}) ${answer.text}`));
  for (const choice of choices) {
    if (choice.kind === 'number')
      say(`  Type ${choices.length > 1 ? '= and ' : ''}a number from ${choice.min} to ${choice.max}`);
    else if (choice.kind === 'cards' && choice.count && !choice.sets) {
      const { min, max } = choice.count;
      say(
        `  Type ${min === max ? min : `${min} to ${max}`} of ${choice.cards.map(faceOf).join(' ')}${min === 0 ? ', or none' : ''}`,
      );
    }
  }
  for (;;) {
    if (process.stdin.isTTY) process.stdout.write('> ');
    const line = await input.next();
    if (line.done)
      throw new Error(`the input ended while ${machine.players[seat]} was being asked '${text}'`);
    const typed = line.value.trim();
    const move = typed ? meant(typed, view.question!) : undefined;
    if (move !== undefined) return move;
    if (typed) say(`'${typed.slice(0, 40)}' is not an answer; type one of those above`);
  }
}

/** Plays a program in the terminal. */
export async function play(
  program: Program,
  { seed, seats, humans, random, limits }: RunSettings,
): Promise<void> {
  const machine = GameMachine.deal(program, { seed, seats, limits, print: say, memory: [] });
  const bot = botsFor(seed, random);
  // With nobody to play against, bots answer as in a simulation, so that its games can be watched again.
  const search = humans > 0 && !random ? spokeSearchBot(program) : undefined;
  const thoughts = createRandom(`bots of ${seed}`);
  const think = (question: Question): SpokeMove => {
    if (!search) return bot(question);
    const view = machine.view(question.seat);
    const moves = view.question!.answers.map(({ move }) => move);
    return search({ view, seat: question.seat, moves, random: thoughts });
  };
  machine.run();
  const reader =
    machine.question && humans > 0 ? createInterface({ input: process.stdin, terminal: false }) : undefined;
  const input = reader?.[Symbol.asyncIterator]();
  try {
    for (let unattended = 0, { question } = machine; question; { question } = machine) {
      const isHuman = input && question.seat < humans;
      unattended = isHuman ? 0 : unattended + 1;
      if (unattended > MOST_MOVES) throw new Error(`the game did not end in ${MOST_MOVES} moves`);
      machine.answer(isHuman ? await ask(machine, question.seat, input) : think(question));
    }
  } finally {
    reader?.close();
  }
  const { winners, summary } = machine.outcome!;
  if (reader) showTable(machine.view(0), machine.players);
  if (summary) say(summary);
  const names = winners.map((seat) => machine.players[seat]).join(', ');
  if (names) say(`${winners.length > 1 ? 'Winners' : 'Winner'}: ${names}`);
}
