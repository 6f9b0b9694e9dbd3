<!-- @component Who sits where, with the buttons to sit down, to ask for a seat and to add bots. -->
<script lang="ts">
  import { MAX_NAME_LENGTH, wordsOf } from '@parlour/client/internal';
  import type { Level, Words } from '@parlour/core';
  import { LEVELS } from '@parlour/core/internal';
  import type { OnlineTable, TableState } from '@parlour/client';
  import { useSay } from '@parlour/core/internal/svelte';
  import { nameOf } from './status.js';

  interface Props {
    table: OnlineTable;
    state: TableState;
    name: string;
    /** A seat has been taken, or asked for. */
    onsit: () => void;
  }
  let { table, state: now, name = $bindable(), onsit }: Props = $props();

  let newLevel = $state<Level>('hard');
  let fault = $state.raw<Words>('');
  const say = useSay();
  const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };
  const mayChange = $derived(now.status !== 'playing');
  const isStanding = $derived(now.seat === 'spectator');
  const hasEmptySeat = $derived(now.occupants.some(({ kind }) => kind === 'empty'));
  const mustAsk = $derived(
    !mayChange && (!now.mayArrange || now.occupants.some(({ kind }) => kind === 'player')),
  );
  const isFree = (seat: number): boolean =>
    isStanding &&
    (now.occupants[seat]!.kind === (hasEmptySeat ? 'empty' : 'bot') ||
      now.occupants[seat]!.mayBeAsked === true) &&
    (mayChange || now.keptSeat === undefined);

  /** The seat that Enter in the name field takes. It is never another player's. */
  const firstFree = $derived(now.occupants.findIndex(({ kind }, seat) => isFree(seat) && kind !== 'player'));

  function partnersOf(seat: number): string {
    const others = now.teams?.find((team) => team.includes(seat))?.filter((other) => other !== seat) ?? [];
    const names = others.map((other) => nameOf(now.occupants[other]!, other, say));
    return names.length > 0 ? say('Plays with {names}', { names }) : '';
  }

  const ask = (request: Promise<unknown>): Promise<unknown> =>
    request.then(
      () => (fault = ''),
      (error) => (fault = wordsOf(error)),
    );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    ask(table.askForSeat(name, Number((event.submitter as HTMLButtonElement).value)).then(onsit));
  }

  /** Whoever has typed a name means to play. */
  async function fill(): Promise<void> {
    if (isStanding && name.trim()) await table.sit(name).then(onsit);
    await table.addBots(undefined, newLevel);
  }
</script>

<form {onsubmit} novalidate>
  {#if firstFree >= 0}<input type="submit" hidden value={firstFree} />{/if}
  {#if now.occupants.some((_, seat) => isFree(seat))}
    <label>
      {say('Your name')}
      <input
        class="pl-input"
        required
        maxlength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        bind:value={name}
      />
    </label>
  {/if}
  {#if fault}<div class="pl-error" role="alert">{say(fault)}</div>{/if}
  <ol>
    {#each now.occupants as { kind, level = 'hard', name: sitter, isAway, isAwaited, isGone, keptFor }, seat (seat)}
      {const occupant = $derived(nameOf({ kind, name: sitter }, seat, say))}
      <li>
        <span class={{ empty: kind === 'empty' }}>
          <bdi>{occupant}</bdi>
          {say(seat === now.seat ? '(you)' : isAway ? '(away)' : '')}
          {#if keptFor}<small>{say('Kept for {name}', { name: keptFor })}</small>{/if}
          {#if partnersOf(seat)}<small>{partnersOf(seat)}</small>{/if}
        </span>
        {#if seat === now.keptSeat}
          <button type="button" class="pl-button primary" onclick={() => ask(table.comeBack().then(onsit))}>
            {say('Take my seat back')}
          </button>
        {:else if isFree(seat)}
          <button class="pl-button primary" value={seat}>
            {say(mustAsk || kind === 'player' || keptFor ? 'Ask for this seat' : 'Sit here')}
          </button>
        {/if}
        {#if kind === 'bot' && mayChange && now.mayArrange}
          <select
            class="pl-input"
            aria-label={say('Level of {name}', { name: occupant })}
            bind:value={() => level, (chosen) => ask(table.addBots(seat, chosen))}
          >
            {#each LEVELS as one (one)}<option value={one}>{say(LEVEL_NAMES[one])}</option>{/each}
          </select>
        {/if}
        {#if now.mayArrange && kind === 'empty'}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat, newLevel))}>
            {say('Add a bot')}
          </button>
        {:else if mayChange && now.mayArrange && (kind === 'bot' || isAway || seat === now.seat)}
          <button type="button" class="pl-button" onclick={() => ask(table.clearSeat(seat))}>
            {say(seat === now.seat ? 'Stand up' : 'Remove')}
          </button>
        {:else if seat === now.seat || ((isAwaited || isGone) && now.mayArrange)}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat))}>
            {say('Leave it to a bot')}
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if now.mayArrange && hasEmptySeat}
    <label class="level">
      {say('Level of new bots')}
      <select class="pl-input" bind:value={newLevel}>
        {#each LEVELS as one (one)}<option value={one}>{say(LEVEL_NAMES[one])}</option>{/each}
      </select>
    </label>
    <button type="button" class="pl-button" onclick={() => ask(fill())}>
      {say('Fill the empty seats with bots')}
    </button>
  {/if}
</form>

<style>
  form,
  label {
    display: grid;
    gap: 0.7rem;
  }
  label {
    gap: 2px;
    font-size: 0.9rem;
  }
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 50px;
    border-bottom: 1px solid var(--pl-line);
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .level {
    grid-template-columns: 1fr 48%;
    align-items: center;
    font-size: inherit;
  }
  li select {
    flex: none;
    width: auto;
  }
  small {
    display: block;
  }
  small,
  .empty {
    color: var(--pl-muted);
  }
</style>
