<!-- @component A rule file beside the game that it makes, and a measure of how often that can be won. -->
<script lang="ts">
  import { describeRules, patience, shippedRules, type Odds, type PatienceRules } from '@cards/patience';
  import { readRules } from '@cards/patience/file';
  import type { ToolProps } from '@parlour/core';
  import { wasStopped } from '@parlour/core/worker';
  import { CodeEditor } from '@parlour/editor/code';
  import { DraftBar, Drafts } from '@parlour/editor/drafts';
  import { onDestroy, untrack } from 'svelte';
  import LivePatience from './LivePatience.svelte';
  import { startSolver } from './start-solver.js';

  const { shelf, announce, path, linkTo }: ToolProps = $props();

  const EXAMPLE = `{
  // Name only what differs.
  "id": "kings-cell",
  "title": "King’s Cell",
  "extends": "freecell",
  "cells": { "count": 3 },
  "columns": { "spaces": "king" }
}
`;
  const TYPING_PAUSE = 300;
  const solver = startSolver();
  const drafts = untrack(
    () =>
      new Drafts(shelf, {
        examples: { 'kings-cell': { text: EXAMPLE } },
        formerKeys: { draft: ['my-patience', 'text'] },
      }),
  );
  const { text } = $derived(drafts.texts);
  let rules = $state.raw<PatienceRules>();
  let fault = $state.raw<{ message: string; line?: number; isInFile?: boolean }>();
  let deals = $state(200);
  let measured = $state.raw<Odds>();
  let isMeasuring = $state(false);
  let pane = $state<'rules' | 'game'>('rules');
  const game = $derived(rules && patience(rules));

  function read(): void {
    try {
      const next = readRules(text, 'Line');
      fault = undefined;
      if (JSON.stringify(next) === JSON.stringify(rules)) return;
      solver.stop();
      [rules, measured] = [next, undefined];
    } catch (error) {
      const { message, line } = error as Error & { line?: number };
      solver.stop();
      measured = undefined;
      fault = { message: message.replace(/^Line:\d+: /, ''), line, isInFile: true };
    }
  }
  read();
  $effect(() => {
    void text;
    const timer = setTimeout(read, TYPING_PAUSE);
    return () => clearTimeout(timer);
  });
  onDestroy(() => solver.stop());

  function startFrom(select: HTMLSelectElement): void {
    const json = JSON.stringify({ ...shippedRules[select.value], id: `my-${select.value}` }, null, 2);
    drafts.add(`my-${select.value}`, {
      text: json.replace(/\[[\d\s,]+\]/g, (list) => list.replace(/\s/g, '').replaceAll(',', ', ')),
    });
    select.value = '';
  }

  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const verdict = $derived(
    measured && `${percent(measured.low)} to ${percent(measured.high)} of deals can be won.`,
  );

  async function measure(): Promise<void> {
    // The latest keys may not have been read yet.
    read();
    if (fault) return;
    const about = rules!;
    [isMeasuring, measured] = [true, undefined];
    try {
      measured = await solver.call('odds', about, deals, (soFar) => isMeasuring && (measured = soFar));
      announce(verdict!);
    } catch (error) {
      if (!wasStopped(error)) fault = { message: `The solver failed: ${(error as Error).message}` };
    }
    isMeasuring = false;
  }
</script>

<div class="designer" data-pane={pane}>
  <div class="tabs">
    <button class="pl-button" aria-pressed={pane === 'rules'} onclick={() => (pane = 'rules')}>
      Rule file
    </button>
    <button class="pl-button" aria-pressed={pane === 'game'} onclick={() => (pane = 'game')}>Game</button>
  </div>
  <section class="rules" aria-label="Rules">
    <div class="bar">
      <DraftBar {drafts} {path} {linkTo} ending="json">
        <select class="pl-input" aria-label="Start from" onchange={(event) => startFrom(event.currentTarget)}>
          <option value="">Start from…</option>
          {#each Object.values(shippedRules) as { id, title } (id)}<option value={id}>{title}</option>{/each}
        </select>
      </DraftBar>
    </div>
    <div class="code">
      {#key drafts.opened}
        <CodeEditor
          label="Rule file"
          {text}
          problems={fault ? [fault] : []}
          onchange={(next) => drafts.write(next)}
        />
      {/key}
    </div>
    <div class="row">
      <select class="pl-input" aria-label="Deals to try" bind:value={deals}>
        {#each [50, 200, 1000, 10_000] as count (count)}<option value={count}>
            {count.toLocaleString('en')} deals
          </option>{/each}
      </select>
      <button
        class="pl-button primary"
        disabled={!rules || fault?.isInFile}
        onclick={isMeasuring ? () => solver.stop() : measure}
      >
        {isMeasuring ? 'Stop' : 'Measure the odds'}
      </button>
    </div>
    {#if measured}
      <p>
        <strong>{verdict}</strong> Of {measured.deals} deals, {measured.solved} were solved, {measured.unsolvable}
        proved lost and
        {measured.unknown} left unknown. This is a 95% interval, with every card known and the unknown deals counted
        both ways.
      </p>
    {/if}
    {#each rules && !fault?.isInFile ? describeRules(rules) : [] as paragraph (paragraph)}<p class="words">
        {paragraph}
      </p>{/each}
  </section>
  <section class="game" aria-label="Game">
    {#if game}{#key game}<LivePatience {game} {shelf} {announce} />{/key}{/if}
  </section>
</div>

<style>
  .designer {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(18rem, 26rem) minmax(0, 1fr);
    height: 100%;
  }
  .tabs {
    display: none;
  }
  .rules {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.8rem;
    overflow: auto;
    color: var(--pl-ink);
    background: var(--pl-page);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .row select {
    flex: 1;
    min-width: 0;
  }
  .bar {
    margin: -5px -8px;
  }
  .code {
    flex: 1 0 14rem;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--pl-line);
    border-radius: var(--pl-radius);
  }
  p {
    margin: 0;
  }
  .words {
    color: var(--pl-muted);
    font-size: 0.9rem;
  }
  @media (max-width: 760px) {
    .designer {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    .tabs {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
      padding: 0.4rem 0.8rem;
      background: var(--pl-page);
    }
    .tabs [aria-pressed='true'] {
      box-shadow: inset 0 -3px var(--pl-accent);
    }
    [data-pane='rules'] .game,
    [data-pane='game'] .rules {
      display: none;
    }
  }
</style>
