<!-- @component The buttons for a question's choices. -->
<script lang="ts">
  import { moveFor, type Choice, type NumberChoice, type Say } from '@parlour/core';
  import { sameJson } from '@parlour/core/internal';
  import type { Picking } from './picking.svelte.js';

  const {
    choices,
    picking,
    hint,
    say,
  }: { choices: readonly Choice[]; picking: Picking; hint: unknown; say: Say } = $props();

  const MOST_BUTTONS = 16;
  const { several, selected, armed, pointed, others, play } = $derived(picking);
  const numbersOf = ({ min, max, step = 1 }: NumberChoice): number[] =>
    Array.from(
      { length: Math.min(MOST_BUTTONS + 1, Math.floor((max - min) / step) + 1) },
      (_, at) => min + at * step,
    );
  function buttonsOf(choice: Choice): { words: string; move: unknown }[] {
    if (choice.kind === 'answer')
      return choice.answers
        .filter(({ parts }) => !parts)
        .map(({ label, move }) => ({ words: say(label), move }));
    if (choice.kind === 'pile' && choice.label) return [{ words: say(choice.label), move: choice.move }];
    if (choice.kind !== 'number' || numbersOf(choice).length > MOST_BUTTONS) return [];
    return numbersOf(choice).map((number) => ({ words: String(number), move: moveFor(choice, number) }));
  }
  const open = $derived(armed || pointed ? [] : choices);
  const buttons = $derived([
    ...picking.buttons.map(({ words, act }) => ({ words: say(words), act, isHinted: false })),
    ...open
      .flatMap(buttonsOf)
      .map(({ words, move }) => ({ words, act: () => play(move), isHinted: sameJson(move, hint) })),
  ]);
  let slid = $state<number>();
</script>

{#snippet answer(words: string, act: () => void, isHinted = false)}
  <button class={['pl-button primary', { hinted: isHinted }]} data-answer onclick={act}>{words}</button>
{/snippet}

<!-- One list, so that a button keeps the focus from one question to the next. -->
{#each buttons as { words, act, isHinted }, index (index)}{@render answer(words, act, isHinted)}{/each}
{#each open as choice, index (index)}
  {#if choice.kind === 'number' && numbersOf(choice).length > MOST_BUTTONS}
    {const { min, max, step, label = 'board.confirm' } = $derived(choice)}
    {const number = $derived(Math.min(max, Math.max(min, slid ?? min)))}
    <input
      type="range"
      aria-label={say('board.number')}
      {min}
      {max}
      {step}
      bind:value={() => number, (value) => (slid = value)}
    />
    {@render answer(`${say(label)} ${number}`, () => play(moveFor(choice, number)))}
  {/if}
{/each}
{#if several && !pointed}
  <button
    class="pl-button primary"
    data-confirm
    disabled={!picking.isComplete}
    onclick={() => play(moveFor(several, selected))}
  >
    {say(several.label ?? 'board.confirm')}
  </button>
{/if}
{#if armed || pointed}
  <button class="pl-button" onclick={() => picking.arm(undefined)}>{say('board.cancel')}</button>
{:else}
  {#each others as choice, index (index)}
    <button class="pl-button primary" data-arm onclick={() => picking.arm(choice)}>
      {say(choice.label ?? 'board.choices')}
    </button>
  {/each}
{/if}

<style>
  button {
    min-width: 42px;
    padding: 0 0.45em;
  }
  .hinted {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 5px #1459c7;
  }
  input {
    width: 8rem;
  }
</style>
