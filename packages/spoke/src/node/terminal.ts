import { createInterface } from 'node:readline';
import { faceOf, parseCard } from '@cards/deck';
import { GameMachine, type TableView } from '../game/game-machine.js';
import { botsFor, MOST_MOVES } from '../game/simulate.js';
import type { Answer } from '../game/table.js';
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

function showTable({ piles, layout, seating }: TableView, players: readonly string[]): void {
  for (const [name, cards] of Object.entries(piles)) {
    const seat = Number(/^hand(\d+)$/.exec(name)?.[1]);
    const status = seating?.seats[seat]?.status;
    if (cards.length === 0 && !status) continue;
    const shown = cards.flatMap((card) => (card ? faceOf(card) : []));
    const hidden = cards.length - shown.length;
    const parts = [...shown, ...(hidden ? [`(${hidden} hidden)`] : []), ...(status ? [`[${status}]`] : [])];
    say(`  ${players[seat] ?? name}: ${parts.join(' ')}`);
  }
  for (const { text } of (seating?.centre ?? layout).textAreas ?? []) if (text) say(`  ${text}`);
}

/** The answer that was meant by its number, its words or its card. */
function meant(typed: string, answers: readonly Answer[]): number {
  if (/^\d+$/.test(typed) && answers[Number(typed) - 1]) return Number(typed) - 1;
  const named = answers.findIndex(({ text }) => text.toLowerCase() === typed.toLowerCase());
  if (named >= 0) return named;
  try {
    const face = parseCard(typed);
    return answers.findIndex(({ card }) => card && faceOf(card) === face);
  } catch {
    return -1;
  }
}

async function ask(machine: GameMachine, seat: number, input: AsyncIterator<string>): Promise<number> {
  const view = machine.view(seat);
  const { text, answers } = view.question!;
  say('');
  showTable(view, machine.players);
  say(`${machine.players[seat]}: ${text}`);
  answers.forEach((answer, index) => say(`  ${index + 1}) ${answer.text}`));
  for (;;) {
    if (process.stdin.isTTY) process.stdout.write('> ');
    const line = await input.next();
    if (line.done)
      throw new Error(`the input ended while ${machine.players[seat]} was being asked '${text}'`);
    const typed = line.value.trim();
    const index = meant(typed, answers);
    if (index >= 0) return index;
    if (typed) say(`'${typed.slice(0, 40)}' is not an answer; type a number from 1 to ${answers.length}`);
  }
}

/** Plays a program in the terminal. */
export async function play(
  program: Program,
  { seed, seats, humans, random, limits }: RunSettings,
): Promise<void> {
  const machine = GameMachine.deal(program, { seed, seats, limits, print: say });
  const bot = botsFor(seed, random);
  machine.run();
  const reader =
    machine.question && humans > 0 ? createInterface({ input: process.stdin, terminal: false }) : undefined;
  const input = reader?.[Symbol.asyncIterator]();
  try {
    for (let unattended = 0, { question } = machine; question; { question } = machine) {
      const isHuman = input && question.seat < humans;
      unattended = isHuman ? 0 : unattended + 1;
      if (unattended > MOST_MOVES) throw new Error(`the game did not end in ${MOST_MOVES} moves`);
      machine.answer(isHuman ? await ask(machine, question.seat, input) : bot(question));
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
