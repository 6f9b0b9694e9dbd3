<!-- @component The choice of board, the daily puzzle, the rule editor and a player's own word list. -->
<script lang="ts">
  import { dailySeed, type MatchSetup } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import { readWords, type TwistOptions, type WordList } from '@words/twist';

  interface Props {
    options: TwistOptions;
    areRulesEdited?: boolean | undefined;
    isPlain: boolean;
    newGame?: (setup: MatchSetup<TwistOptions>) => void;
    onboard: (isPlain: boolean) => void;
    onedit: () => void;
    onclose: () => void;
  }
  const { options, areRulesEdited, isPlain, newGame, onboard, onedit, onclose }: Props = $props();
  // A list is stored with the match, and browsers keep about 2.5 million characters for a site.
  const MAX_LIST = 1_500_000;
  const MAX_FILE = 16 * 2 ** 20;

  let files = $state.raw<readonly File[]>([]);
  let language = $state('');
  let sameAccents = $state(false);

  function without(...keys: (keyof TwistOptions)[]): TwistOptions {
    return Object.fromEntries(Object.entries(options).filter(([key]) => ![...keys, 'daily'].includes(key)));
  }

  function daily(): void {
    const { spelling = 'american', timed = true } = options;
    const seed = dailySeed(new Date());
    newGame?.({ seed, options: { letters: 6, spelling, timed, daily: seed.slice(-10) } });
  }

  async function read(chosen: readonly File[], tag: string): Promise<WordList | undefined> {
    const isAffixes = ({ name }: File): boolean => /\.aff$/i.test(name);
    const [list, aff] = [chosen.find((file) => !isAffixes(file)), chosen.find(isAffixes)];
    if (!list) return aff && Promise.reject(new Error(`${aff.name}: choose its .dic file together with it`));
    const bytesOf = async (file: File): Promise<Uint8Array> =>
      new Uint8Array(await file.slice(0, MAX_FILE + 1).arrayBuffer());
    try {
      const found = readWords(await bytesOf(list), {
        aff: aff && (await bytesOf(aff)),
        language: tag.trim() || undefined,
      });
      if (found.words.join(' ').length > MAX_LIST)
        throw new Error('It has too many words to save; keep to about 180,000');
      return found;
    } catch (cause) {
      throw new Error(`${list.name}: ${(cause as Error).message}`, { cause });
    }
  }
  const reading = $derived(read(files, language));
  const lacksAffixes = $derived(files.length === 1 && /\.dic$/i.test(files[0]!.name));

  function play({ words, language }: WordList): void {
    newGame?.({ options: { ...without(), words: words.join(' '), language, sameAccents } });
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
        {#if areRulesEdited}
          <button class="pl-button" onclick={() => newGame({ options: without('rules') })}>
            Standard rules
          </button>
        {/if}
        {#if options.words}
          <button
            class="pl-button"
            onclick={() => newGame({ options: without('words', 'language', 'sameAccents') })}
          >
            English words
          </button>
        {/if}
      {/if}
    </div>
    {#if newGame}
      <label>
        Your own word list: a text file with a word to a line, or a Hunspell .dic with its .aff
        <input
          class="pl-input"
          type="file"
          multiple
          onchange={(event) => (files = [...(event.currentTarget.files ?? [])])}
        />
      </label>
      {#if files.length > 0}
        <label>
          Its language, as a tag such as pl, tr or cy <input
            class="pl-input"
            maxlength="12"
            autocapitalize="off"
            onchange={(event) => (language = event.currentTarget.value)}
          />
        </label>
        <div>
          <input id="same-accents" type="checkbox" bind:checked={sameAccents} /><label for="same-accents">
            Treat é and e as one letter
          </label>
        </div>
      {/if}
      {#await reading then list}
        {#if list}
          <div role="status" class="report">
            {list.words.length.toLocaleString('en')} words{list.language ? ` (${list.language})` : ''}.
            {#each list.leftOut as { reason, count, line, entry } (reason)}
              <br />Left out {count}, {reason}: such as “{entry}” on line {line}.
            {/each}
            {#if lacksAffixes}<br />With its .aff file too, accents and inflected forms would be read.{/if}
          </div>
          <button class="pl-button primary" onclick={() => play(list)}>Play with these words</button>
        {/if}
      {:catch error}
        <p class="pl-error" role="alert">{error.message}</p>
      {/await}
    {/if}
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
  .rows > .report {
    display: block;
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
</style>
