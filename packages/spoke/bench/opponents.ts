import { compile, GameMachine, spokeSearchBot, type Program } from '@cards/spoke';
import { createRandom } from '@parlour/core';

/** A program with its advice taken out. */
export const withoutAdvice = (source: string): Program =>
  compile(
    source.replace(/^(\t+)\w+\.advi(ce|sedCards)=.*/gm, '$1unsaid=0').replaceAll('[Game.advice]', '[0]'),
  );

/** The share of games that the search bot wins against random players, from each seat in turn. A tie is split. */
export function shareWon(program: Program, games: number, deals: number): number {
  const bot = spokeSearchBot(program, { deals });
  const seats = program.about.seats.default;
  let won = 0;
  for (let game = 0; game < games; game++) {
    const [machine, random] = [GameMachine.deal(program, { seed: game, memory: [] }), createRandom(game)];
    machine.run();
    for (let { question } = machine; question; { question } = machine) {
      const [{ seat }, moves] = [question, [...question.answers.keys()]];
      machine.answer(
        seat === game % seats ? bot({ view: machine.view(seat), seat, moves, random }) : random.pick(moves),
      );
    }
    const { winners } = machine.outcome!;
    if (winners.includes(game % seats)) won += 1 / winners.length;
  }
  return won / games;
}
