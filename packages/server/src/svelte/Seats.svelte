<!-- @component Who sits where, with the link to send and the buttons to sit down and to add bots. -->
<script lang="ts">
  import type { Shelf } from '@parlour/core';
  import { CopyField } from '@parlour/core/svelte';
  import type { OnlineTable, TableState } from '@parlour/server/client';

  interface Props {
    table: OnlineTable;
    state: TableState;
    link: string;
    shelf: Shelf;
    ask: (request: Promise<void>) => unknown;
  }
  const { table, state: now, link, shelf, ask }: Props = $props();

  let name = $derived(shelf.get('name') ?? '');
  const mayChange = $derived(now.status !== 'playing');
  const hasEmptySeat = $derived(now.occupants.some(({ kind }) => kind === 'empty'));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    shelf.set('name', name);
    ask(table.sit(name, Number((event.submitter as HTMLButtonElement).value)));
  }
</script>

<form {onsubmit}>
  <CopyField label="Send this link to your friends" text={link} />
  {#if mayChange && now.seat === 'spectator'}
    <label>
      Your name <input class="pl-input" required maxlength="24" autocomplete="nickname" bind:value={name} />
    </label>
  {/if}
  <ol>
    {#each now.occupants as { kind, name: occupant, isAway }, seat (seat)}
      <li>
        <span class={{ empty: kind === 'empty' }}>
          <bdi>{occupant || `Seat ${seat + 1}`}</bdi>
          {seat === now.seat ? '(you)' : isAway ? '(away)' : ''}
        </span>
        {#if mayChange && now.seat === 'spectator' && (kind === 'empty' || (kind === 'bot' && !hasEmptySeat))}
          <button class="pl-button primary" value={seat}>Sit here</button>
        {/if}
        {#if now.mayArrange && kind === 'empty'}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat))}>Add a bot</button>
        {:else if mayChange && now.mayArrange && (kind === 'bot' || isAway || seat === now.seat)}
          <button type="button" class="pl-button" onclick={() => ask(table.clearSeat(seat))}>
            {seat === now.seat ? 'Stand up' : 'Remove'}
          </button>
        {:else if seat === now.seat}
          <button type="button" class="pl-button" onclick={() => ask(table.addBots(seat))}>
            Leave it to a bot
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if now.mayArrange && hasEmptySeat}
    <button type="button" class="pl-button" onclick={() => ask(table.addBots())}>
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
