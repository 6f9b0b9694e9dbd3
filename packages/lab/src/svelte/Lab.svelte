<!-- @component The lab as a page: choose a game and its bots, change a card or an option, and watch the result move. -->
<script lang="ts">
  import type { Game, ToolProps } from '@parlour/core';
  import { inWords, LEVELS, optionFields } from '@parlour/core/internal';
  import { SetupFields } from '@parlour/core/svelte';
  import { reportMarkup, reportPage } from '@parlour/lab';
  import { untrack } from 'svelte';
  import { Run } from './run.svelte.js';

  const { plugins, path, worker, announce }: ToolProps = $props();

  const entries = $derived(
    plugins.flatMap(({ games = [] }) => games).filter(({ seats }) => seats && seats.max > 1),
  );
  let id = $state(untrack(() => (entries.find((one) => one.id === (path || 'guilds')) ?? entries[0])?.id));
  const entry = $derived(entries.find((one) => one.id === id));
  const run = new Run();
  const site = location.href.split('#')[0]!;
  let game = $state.raw<Game>();
  let seats = $state<number>();
  let options = $state<Record<string, unknown>>({});
  let bots = $state(['random', '']);
  let matches = $state(400);
  let subject = $state('');
  let value = $state<number | null>(null);

  const botNames = $derived([
    'random',
    ...(game?.search?.advise ? ['advice'] : []),
    ...(entry?.bot || game?.guess ? LEVELS : []),
  ]);
  /** Each number that can be changed, with its present value. */
  const numbers = $derived(
    new Map([
      ...optionFields(game ?? {}).flatMap(({ key, kind, label, default: usual }) =>
        kind === 'number'
          ? [
              [
                key,
                {
                  label: typeof label === 'string' ? label : inWords(key),
                  now: Number(options[key] ?? usual),
                },
              ] as const,
            ]
          : [],
      ),
      ...Object.entries(game?.cards?.fields ?? {}).flatMap(([card, fields]) =>
        Object.entries(fields).flatMap(([field, now]) =>
          typeof now === 'number'
            ? [[`${card}.${field}`, { label: `${game!.cards!.name(card)}: ${field}`, now }] as const]
            : [],
        ),
      ),
    ]),
  );

  $effect(() => {
    const chosen = entry;
    game = undefined;
    chosen?.logic().then(
      (loaded) => {
        if (chosen !== entry) return;
        [game, seats, options, subject] = [loaded, chosen.seats!.default, { ...chosen.defaults }, ''];
        bots = [loaded.search?.advise ? 'advice' : chosen.bot ? 'normal' : 'random', ''];
      },
      (error) => (run.fault = error.message),
    );
    return () => run.stop();
  });

  async function start(event?: Event): Promise<void> {
    event?.preventDefault();
    const isChanged = subject !== '' && value !== null && value !== numbers.get(subject)!.now;
    const compare = isChanged ? { [subject]: value } : undefined;
    await run.start(
      entry!,
      { seats, matches, compare, bots: bots.filter(Boolean), set: $state.snapshot(options) },
      worker,
    );
    if (run.done === undefined && !run.fault) announce('The report is ready.');
  }

  function choose(name: string): void {
    [subject, value] = [name, numbers.get(name)?.now ?? null];
  }

  function download(ending: 'html' | 'json'): void {
    const text = ending === 'html' ? reportPage(run.report!, site) : JSON.stringify(run.report, null, 2);
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), {
      href,
      download: `${run.report!.game}-playtest.${ending}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
</script>

<div class="lab">
  <form class="pl-panel" onsubmit={start}>
    <label>
      Game
      <select class="pl-input" bind:value={id}>
        {#each entries as one (one.id)}<option value={one.id}>{one.title}</option>{/each}
      </select>
    </label>
    {#if game}
      <SetupFields game={{ options: game.options, seats: entry!.seats! }} bind:seats bind:options>
        {#each ['Bot', 'Against'] as label, at (label)}
          <label>
            <span>{label}</span>
            <select class="pl-input" bind:value={bots[at]}>
              {#if at > 0}<option value="">Itself</option>{/if}
              {#each botNames as name (name)}<option value={name}>{inWords(name)}</option>{/each}
            </select>
          </label>
        {/each}
        <label>
          <span>Matches</span>
          <input class="pl-input" type="number" min="1" max="1000000" required bind:value={matches} />
        </label>
        {#if numbers.size > 0}
          <label>
            <span>What if…<small>Every match is also played with this change.</small></span>
            <select class="pl-input" bind:value={() => subject, choose}>
              <option value="">No change</option>
              {#each numbers as [name, { label }] (name)}<option value={name}>{label}</option>{/each}
            </select>
          </label>
        {/if}
        {#if subject}
          <label>
            <span>New value<small>It is {numbers.get(subject)!.now} now.</small></span>
            <input class="pl-input" type="number" step="any" bind:value onchange={() => start()} />
          </label>
        {/if}
      </SetupFields>
      <div class="buttons">
        <button class="pl-button primary">Play the matches</button>
        <button type="button" class="pl-button" disabled={run.done === undefined} onclick={() => run.stop()}>
          Stop
        </button>
      </div>
    {/if}
  </form>
  <div class="report">
    {#if run.done !== undefined}<progress aria-label="Matches played" value={run.done}></progress>{/if}
    {#if run.fault}<p class="pl-error" role="alert">{run.fault}</p>{/if}
    {#if run.report}
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- it escapes all text -->
      {@html reportMarkup(run.report, site)}
      <div class="buttons">
        <button class="pl-button" onclick={() => download('html')}>Download the page</button>
        <button class="pl-button" onclick={() => download('json')}>Download JSON</button>
      </div>
    {:else if run.done === undefined}
      <p>
        Bots play the game many times. The report says whether a seat has an edge, how long matches last, and
        which cards are too strong for their cost.
      </p>
    {/if}
  </div>
</div>

<style>
  .lab {
    display: flex;
    flex-wrap: wrap;
    gap: 1.2rem;
    align-items: start;
    max-width: 82rem;
    margin: auto;
    padding: 1rem;
  }
  form {
    display: grid;
    flex: 1 1 20rem;
    gap: 0.8rem;
    min-width: 0;
    padding: 1rem;
  }
  form > label {
    display: grid;
    gap: 2px;
    font-weight: 600;
  }
  .report {
    flex: 99 1 30rem;
    min-width: 0;
  }
  progress {
    width: 100%;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: 0.4rem;
  }
</style>
