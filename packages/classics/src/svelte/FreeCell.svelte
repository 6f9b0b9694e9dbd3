<script lang="ts">
  import type { FreeCellView, PatienceMove, SolutionStep, solveFreeCell } from '@cards/classics';
  import type { BoardProps } from '@parlour/core';
  import { wrap } from 'comlink';
  import Patience from './Patience.svelte';
  import { freeCellTable } from './tables.js';

  const props: BoardProps<PatienceMove, FreeCellView> = $props();

  const WITHOUT_A_WIN = {
    solved: 'Every card can go home now.',
    impossible: 'This position can’t be won. Undo a few moves.',
    unknown: 'No win turned up in a long search.',
  };
  let worker: Worker | undefined;
  // Hints keep to one solution for as long as the player follows it.
  let steps: readonly SolutionStep[] = [];

  async function advise(): Promise<PatienceMove | string> {
    const { piles } = props.view;
    const next = (): PatienceMove | undefined =>
      steps.find((step) => JSON.stringify(step.piles) === JSON.stringify(piles))?.move;
    if (next()) return next()!;
    worker?.terminate();
    worker = new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' });
    const broken = new Promise<undefined>((resolve) => (worker!.onerror = () => resolve(undefined)));
    const solution = await Promise.race([wrap<typeof solveFreeCell>(worker)({ piles }), broken]);
    if (!solution) return 'The solver could not be loaded.';
    if (solution.kind === 'solved') steps = solution.steps;
    return next() ?? WITHOUT_A_WIN[solution.kind];
  }

  // A move makes a search that is still running useless.
  $effect(() => {
    void props.view;
    return () => worker?.terminate();
  });
</script>

<Patience {...props} layout={freeCellTable} caption="Deal {props.view.deal}" {advise} />
