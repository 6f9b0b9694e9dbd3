<!-- @component The choice of board, the daily puzzle, the rule editor and a player's own word list. -->
<script lang="ts">
  import type { MatchSetup } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import { dailySeed, lettersOf, readWordList, type TwistOptions } from '@words/twist';

  interface Props {
    options: TwistOptions;
    isPlain: boolean;
    newGame?: (setup: MatchSetup<TwistOptions>) => void;
    onboard: (isPlain: boolean) => void;
    onedit: () => void;
    onclose: () => void;
  }
  const { options, isPlain, newGame, onboard, onedit, onclose }: Props = $props();
  // A list is stored with the match, and browsers keep about 2.5 million characters for a site.
  const MAX_LIST = 1_500_000;
  let fault = $state('');

  function without(key: keyof TwistOptions): TwistOptions {
    return Object.fromEntries(Object.entries(options).filter(([other]) => other !== key));
  }
  function daily(): void {
    const { spelling = 'american', timed = true } = options;
    newGame?.({ seed: dailySeed(new Date()), options: { letters: 6, spelling, timed } });
  }
  async function bring(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > 16 * 2 ** 20) throw new Error('The word list is over 16 MB');
      const size = options.letters ?? 6;
      const list = readWordList(new Uint8Array(await file.arrayBuffer()));
      if (!list.some((word) => lettersOf(word).length === size))
        throw new Error(`It has no word of ${size} letters`);
      const words = list.join(' ');
      if (words.length > MAX_LIST) throw new Error('It has too many words to save; keep to about 180,000');
      newGame?.({ options: { ...options, words } });
    } catch (error) {
      fault = `${file.name}: ${(error as Error).message}`;
      input.value = '';
    }
  }
</script>

<Dialog title="More" {onclose}>
  <div class="rows">
    <div role="group" aria-label="Board">
      <button class="pl-button" aria-pressed={!isPlain} onclick={() => onboard(false)}>3D board</button>
      <button class="pl-button" aria-pressed={isPlain} onclick={() => onboard(true)}>Plain board</button>
    </div>
    <div>
      <button class="pl-button" onclick={onedit}>Edit the rules</button>
      {#if newGame}
        <button class="pl-button" onclick={daily}>Daily puzzle</button>
        {#if options.rules}
          <button class="pl-button" onclick={() => newGame({ options: without('rules') })}>
            Standard rules
          </button>
        {/if}
        {#if options.words}
          <button class="pl-button" onclick={() => newGame({ options: without('words') })}>
            English words
          </button>
        {/if}
      {/if}
    </div>
    {#if newGame}
      <label>
        Your own word list, in any language: a text file with a word to a line
        <input class="pl-input" type="file" onchange={(event) => bring(event.currentTarget)} />
      </label>
    {/if}
    {#if fault}<p class="pl-error" role="alert">{fault}</p>{/if}
    <small>English words are from SCOWL, by Kevin Atkinson.</small>
  </div>
</Dialog>

<style>
  .rows,
  label {
    display: grid;
    gap: 10px;
  }
  .rows div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .rows button {
    flex: 1 1 40%;
  }
  p {
    margin: 0;
  }
  small {
    color: var(--pl-muted);
  }
</style>
