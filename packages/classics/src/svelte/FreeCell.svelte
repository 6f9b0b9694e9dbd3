<script lang="ts">
  import type { FreeCellView, PatienceMove, SolutionStep, solveFreeCell } from '@cards/classics';
  import type { BoardProps } from '@parlour/core';
  import { wasStopped, WorkerTask } from '@parlour/core/worker';
  import Patience from './Patience.svelte';
  import { freeCellTable } from './tables.js';

  const props: BoardProps<PatienceMove, FreeCellView> = $props();

  const WITHOUT_A_WIN = {
    solved: 'Every card can go home now.',
    impossible: 'This position can’t be won. Undo a few moves.',
    unknown: 'No win turned up in a long search.',
  };
  const solver = new WorkerTask<{ solveFreeCell: typeof solveFreeCell }>(
    () => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' }),
  );
  // Hints keep to one solution for as long as the player follows it.
  let steps: readonly SolutionStep[] = [];

  async function advise(): Promise<PatienceMove | string> {
    const { piles } = props.view;
    const next = (): PatienceMove | undefined =>
      steps.find((step) => JSON.stringify(step.piles) === JSON.stringify(piles))?.move;
    if (next()) return next()!;
    solver.stop();
    props.noRecord?.('aided');
    try {
      const solution = await solver.call('solveFreeCell', { piles });
      if (solution.kind === 'solved') steps = solution.steps;
      return next() ?? WITHOUT_A_WIN[solution.kind];
    } catch (error) {
      return wasStopped(error) ? 'Thinking…' : 'The solver could not be loaded.';
    }
  }

  // A move makes a search that is still running useless.
  $effect(() => {
    void props.view;
    return () => solver.stop();
  });
</script>

<Patience {...props} layout={freeCellTable} caption="Deal {props.view.deal}" {advise} />
