<!-- @component Who sits where, with the buttons to sit down, to ask for a seat and to add bots. -->
<script lang="ts">
  import { MAX_NAME_LENGTH } from '@parlour/client/internal';
  import type { Level } from '@parlour/core';
  import { inWords, LEVELS } from '@parlour/core/internal';
  import type { OnlineTable, TableState } from '@parlour/client';

  interface Props {
    table: OnlineTable;
    state: TableState;
    name: string;
    /** A seat has been taken, or asked for. */
    onsit: () => void;
  }
  let { table, state: now, name = $bindable(), onsit }: Props = $props();

  let newLevel = $state<Level>('hard');
  let fault = $state('');
  const mayChange = $derived(now.status !== 'playing');
  const isStanding = $derived(now.seat === 'spectator');
  const hasEmptySeat = $derived(now.occupants.some(({ kind }) => kind === 'empty'));
  const mustAsk = $derived(
    !mayChange && (!now.mayArrange || now.occupants.some(({ kind }) => kind === 'player')),
  );
  const isFree = (seat: number): boolean =>
    isStanding &&
    now.occupants[seat]!.kind === (hasEmptySeat ? 'empty' : 'bot') &&
    (mayChange || now.keptSeat === undefined);

  const ask = (request: Promise<unknown>): Promise<unknown> =>
    request.then(
      () => (fault = ''),
      (error) => (fault = error.message),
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
  {#if now.occupants.some((_, seat) => isFree(seat))}
    <label>
      Your name
      <input
        class="pl-input"
        required
        maxlength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        bind:value={name}
      />
    </label>
  {/if}
  {#if fault}<div class="pl-error" role="alert">{fault}</div>{/if}
  <ol>
    {#each now.occupants as { kind, level = 'hard', name: occupant, isAway, isAwaited }, seat (seat)}
      <li>
        <span class={{ empty: kind === 'empty' }}>
          <bdi>{occupant || `Seat ${seat + 1}`}</bdi>
          {seat === now.seat ? '(you)' : isAway ? '(away)' : ''}
        </span>
        {#if seat === now.keptSeat}
          <button type="button" class="pl-button primary" onclick={() => ask(table.comeBack().then(onsit))}>
            Take my seat back
          </button>
        {:else if isFree(seat)}
          <button class="pl-button primary" value={seat}>{mustAsk ? 'Ask for this seat' : 'Sit here'}</button>
        {/if}
        {#if kind === 'bot' && mayChange && now.mayArrange}
          <select
            class="pl-input"
            aria-label="Level of {occupant}"
            bind:value={() => level, (chosen) => ask(table.addBots(seat, chosen))}
          >
            {#each LEVELS as one (one)}<option value={one}>{inWords(one)}</option>{/each}
          </select>
        {/if}
        {#if now.mayArrange && kind === 'empty'}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat, newLevel))}>
            Add a bot
          </button>
        {:else if mayChange && now.mayArrange && (kind === 'bot' || isAway || seat === now.seat)}
          <button type="button" class="pl-button" onclick={() => ask(table.clearSeat(seat))}>
            {seat === now.seat ? 'Stand up' : 'Remove'}
          </button>
        {:else if seat === now.seat || (isAwaited && now.mayArrange)}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat))}>
            Leave it to a bot
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if now.mayArrange && hasEmptySeat}
    <label>
      Level of new bots
      <select class="pl-input" bind:value={newLevel}>
        {#each LEVELS as one (one)}<option value={one}>{inWords(one)}</option>{/each}
      </select>
    </label>
    <button type="button" class="pl-button" onclick={() => ask(fill())}>
      Fill the empty seats with bots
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
  .empty {
    color: var(--pl-muted);
  }
</style>
