<script lang="ts">
  import type { Player } from '@parlour/core';
  import { Dialog, SetupFields } from '@parlour/core/svelte';
  import { LEVELS } from '@parlour/core/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { framePhrases } from '@parlour/frame';
  import { untrack } from 'svelte';
  import type { OpenGame } from './open-game.svelte.js';
  import PreferenceFields from './PreferenceFields.svelte';
  import { playerFor } from './route.js';
  import { getPreferences } from './preferences.svelte.js';

  const { open, onclose }: { open: OpenGame; onclose: () => void } = $props();

  const say = useSay(framePhrases);
  const preferences = getPreferences();
  const setup = $state(untrack(() => open.nextSetup));
  const everySeat = $state(
    untrack(() =>
      Array.from({ length: open.live.game.seats.max }, (_, seat) => {
        const { kind, name = '', level = 'hard' } = open.now.players[seat] ?? {};
        return { kind: kind === 'person' ? kind : level, name };
      }),
    ),
  );
  const seated = $derived(everySeat.slice(0, setup.seats));
  const isShared = $derived(seated.filter(({ kind }) => kind === 'person').length > 1);
  let seed = $state('');
  let fault = $state<string>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const players = seated.map(({ kind, name }) => ({
      ...playerFor(kind),
      name: (isShared && kind === 'person' && name?.trim()) || undefined,
    }));
    fault = open.start({
      ...$state.snapshot(setup),
      players: players as Player[],
      seed: seed.trim() || undefined,
    });
    if (!fault) onclose();
  }
</script>

<Dialog title={say('frame.options')} {onclose}>
  <form {onsubmit}>
    <SetupFields
      game={{ options: open.live.game.options, seats: open.entry.seats ?? { min: 1, max: 1 } }}
      bind:seats={setup.seats}
      bind:options={setup.options}
    >
      <label>
        <span>{say('options.seed')}<small>{say('options.seed-help')}</small></span>
        <input
          class="pl-input"
          placeholder={say('options.random')}
          autocapitalize="off"
          maxlength="200"
          bind:value={seed}
        />
      </label>
    </SetupFields>
    {#if seated.length > 1}
      <div class="seats">
        {#each seated as player, seat (seat)}
          {const number = $derived(seat + 1)}
          <div>
            <label>
              {say('options.seat', { number })}
              <select class="pl-input" bind:value={player.kind}>
                {#each ['person', ...LEVELS] as kind (kind)}<option value={kind}>
                    {say(`options.${kind}`)}
                  </option>{/each}
              </select>
            </label>
            {#if isShared && player.kind === 'person'}
              <input
                class="pl-input"
                aria-label={say('options.name', { number })}
                placeholder={say('player.numbered', { number })}
                maxlength="16"
                bind:value={player.name}
              />
            {/if}
          </div>
        {/each}
      </div>
    {/if}
    {#if fault}<div class="pl-error" role="alert">{say(fault)}</div>{/if}
    <button class="pl-button primary">{say('frame.start')}</button>
  </form>
  {#if preferences}
    <h3>{say('preferences.title')}</h3>
    <PreferenceFields {preferences} />
  {/if}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.65rem;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.4rem, 1fr));
    gap: 0.4rem;
    align-items: start;
    font-size: 0.88rem;
  }
  .seats div,
  .seats label {
    display: grid;
    gap: 2px;
  }
  h3 {
    margin: 1.1rem 0 0.4rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--pl-line);
    font-size: 0.95rem;
  }
</style>
