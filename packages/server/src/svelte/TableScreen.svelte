<!-- @component A table as a guest sees it: the seats or the game, with its players, chat and questions. -->
<script lang="ts">
  import type { GameEntry, ToolProps } from '@parlour/core';
  import { Dialog } from '@parlour/core/svelte';
  import type { OnlineTable } from '@parlour/client';
  import { untrack } from 'svelte';
  import Chat from './Chat.svelte';
  import Invitation from './Invitation.svelte';
  import Play from './Play.svelte';
  import Question from './Question.svelte';
  import Roster from './Roster.svelte';
  import Seats from './Seats.svelte';
  import { statusOf, verdictOn } from './status.js';

  interface Props
    extends Pick<OnlineTable, 'state' | 'chat' | 'isConnected'>, Pick<ToolProps, 'shelf' | 'announce'> {
    table: OnlineTable;
    entry: GameEntry;
    link: string;
    addresses: readonly string[] | undefined;
  }
  const { state: now, chat, isConnected, link, addresses, ...given }: Props = $props();
  const { table, entry, shelf, announce } = $derived(given);

  const REMARK_TIME = 5000;
  let name = $state(untrack(() => shelf.get('name') ?? ''));
  let remark = $state.raw<{ text: string; speaker?: string; isFault?: boolean }>();
  let dialog = $state<'seats' | 'rules'>();
  let showsScores = $state(false);
  let showsChat = $state(false);
  let chatButton: HTMLElement;
  let lastRead = $state(untrack(() => chat.at(-1)?.number ?? -1));
  const parts = $derived(Promise.all([entry.logic(), entry.board()]));
  const { status, seat, occupants, mayArrange, keptSeat, proposal, fault } = $derived(now);
  const latest = $derived(chat.at(-1));
  const unread = $derived((latest?.number ?? -1) - lastRead);
  const isStoodInFor = $derived(seat === 'spectator' ? keptSeat !== undefined : occupants[seat]!.isAway);
  const maySit = $derived(seat === 'spectator' && occupants.some(({ kind }) => kind !== 'player'));
  const isAllBots = $derived(occupants.every(({ kind }) => kind === 'bot'));

  const complain = (text: string): void => {
    if (text) remark = { text, isFault: true };
    else if (untrack(() => remark?.isFault)) remark = undefined;
  };
  const ask = (request: Promise<void>): Promise<void> => request.catch((error) => complain(error.message));

  $effect(() => {
    if (!remark) return;
    const timer = setTimeout(() => (remark = undefined), REMARK_TIME);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!latest || unread <= 0) return;
    if (showsChat) lastRead = latest.number;
    remark = showsChat ? undefined : { text: latest.text, speaker: latest.name };
  });

  const ended = $derived(proposal && proposal.status !== 'open' ? proposal.id : undefined);
  const endedBefore = untrack(() => ended);
  $effect(() => {
    if (ended && ended !== endedBefore) remark = { text: untrack(() => verdictOn(proposal!)) };
  });

  // A host who has filled the table before sitting down is offered a seat at once.
  $effect(() => {
    if (isAllBots && untrack(() => mayArrange && keptSeat === undefined)) dialog = 'seats';
  });

  // A dialog would keep the player from the buttons that answer.
  const question = $derived(proposal?.mayVote ? proposal.id : undefined);
  $effect(() => {
    if (question) [dialog, showsScores] = [undefined, false];
  });

  function onsit(): void {
    shelf.set('name', name);
    dialog = undefined;
  }
</script>

{#snippet seats()}
  <div class="seats">
    <Seats {table} state={now} bind:name {onsit} />
    <Invitation {link} {addresses} />
  </div>
{/snippet}

<div class="visit" data-position={now.position}>
  {#if status !== 'waiting'}<div class="roster"><Roster {table} state={now} /></div>{/if}
  <div class="game">
    {#if status === 'waiting'}
      <div class="pl-panel lobby">
        <h2>{entry.title}</h2>
        {@render seats()}
      </div>
    {:else}
      {#await parts}
        <div class="pl-felt"></div>
      {:then [game, board]}
        <Play
          {entry}
          {game}
          {shelf}
          {announce}
          board={board.default}
          match={table.match}
          mayPlayAgain={mayArrange}
          remark={complain}
          bind:showsScores
        />
      {:catch error}
        <p role="alert">{entry.title} could not be loaded: {error.message}</p>
      {/await}
    {/if}
  </div>
  <div class="notices">
    {#if proposal?.status === 'open'}<Question {proposal} vote={(agrees) => ask(table.vote(agrees))} />{/if}
    <div aria-live="polite">
      {#if remark}
        <p class={['pl-panel', remark.isFault && 'pl-error']}>
          {#if remark.speaker}<b><bdi>{remark.speaker}</bdi></b>{/if}
          <bdi>{remark.text}</bdi>
        </p>
      {/if}
    </div>
  </div>
  {#if showsChat}
    <div class="chat">
      <Chat
        lines={chat}
        needsName={seat === 'spectator' && keptSeat === undefined}
        bind:name
        say={(text) => table.say(text, name)}
        onclose={() => ((showsChat = false), chatButton.focus())}
      />
    </div>
  {/if}
  <div class="bar">
    <div class="status">
      <span role="status" class={{ 'pl-error': !isConnected || fault || now.isStalled }}>
        {isConnected ? statusOf(now) : 'Connection lost. Trying again…'}
      </span>
      {#if mayArrange && (fault || (status === 'over' && entry.showsOutcome))}
        <button class="pl-button primary" onclick={() => ask(table.playAgain())}>Play again</button>
      {:else if isStoodInFor}
        <button class="pl-button primary" onclick={() => ask(table.comeBack())}>I’m back</button>
      {:else if maySit && status !== 'waiting'}
        <button class="pl-button primary" onclick={() => (dialog = 'seats')}>Take a seat</button>
      {/if}
    </div>
    <div class="buttons">
      {#if status === 'playing' && seat !== 'spectator'}
        <button class="pl-button quiet" disabled={now.turn === 0} onclick={() => ask(table.takeBack())}>
          Take back
        </button>
      {/if}
      <button
        class="pl-button quiet"
        aria-expanded={showsChat}
        bind:this={chatButton}
        onclick={() => (showsChat = !showsChat)}
      >
        Chat {#if unread > 0}<b class="unread">{unread}<span class="pl-unseen"> unread</span></b>{/if}
      </button>
      {#if status !== 'waiting'}
        <button class="pl-button quiet" onclick={() => (showsScores = true)}>
          {now.standings ? 'Scores' : 'Log'}
        </button>
        <button class="pl-button quiet" onclick={() => (dialog = 'seats')}>Seats</button>
      {/if}
      <button class="pl-button quiet" onclick={() => (dialog = 'rules')}>Rules</button>
    </div>
  </div>
</div>
{#if dialog === 'seats' && status !== 'waiting'}
  <Dialog title="Seats" onclose={() => (dialog = undefined)}>{@render seats()}</Dialog>
{:else if dialog === 'rules'}
  <Dialog title="How to play" onclose={() => (dialog = undefined)}>
    {#each entry.rules as paragraph, index (index)}<p>{paragraph}</p>{/each}
  </Dialog>
{/if}

<style>
  .visit {
    display: grid;
    grid-template: 'roster roster' auto 'game chat' minmax(0, 1fr) 'bar bar' auto / minmax(0, 1fr) auto;
    height: 100%;
  }
  .roster {
    grid-area: roster;
    min-width: 0;
  }
  .game {
    display: grid;
    grid-area: game;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: auto;
  }
  .lobby {
    align-self: start;
    width: min(28rem, 100% - 1.5rem);
    margin: 1rem auto;
    padding: 1rem 1.25rem;
  }
  h2 {
    margin: 0 0 0.6rem;
    font: 700 1.35rem var(--pl-font-display);
  }
  .seats {
    display: grid;
    gap: 0.7rem;
  }
  .notices {
    z-index: 1;
    grid-area: game;
    place-self: start center;
    max-width: min(32rem, 100%);
    padding: 0.4rem;
    pointer-events: none;
  }
  .notices p {
    width: fit-content;
    margin: 0.2rem auto;
    padding: 0.4rem 0.8rem;
    box-shadow: var(--pl-shadow);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  .chat {
    grid-area: chat;
    width: 18rem;
    border-left: 1px solid var(--pl-line);
  }
  .bar,
  .status,
  .buttons {
    display: flex;
    align-items: center;
  }
  .bar {
    grid-area: bar;
    padding: 2px 0.3rem;
    border-top: 1px solid var(--pl-line);
  }
  .status {
    flex: 1;
    gap: 0.6rem;
    min-width: 0;
    padding: 0 0.5rem;
    font-size: 0.9rem;
  }
  .status span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .bar button {
    flex: none;
  }
  .quiet {
    padding: 0 0.55em;
  }
  .unread {
    position: relative;
    padding: 0.15em 0.45em;
    color: var(--pl-on-accent);
    background: var(--pl-accent);
    border-radius: 1em;
    font-size: 0.8em;
  }
  @media (max-width: 40rem) {
    .visit {
      grid-template: 'roster' auto 'game' minmax(0, 1fr) 'chat' auto 'bar' auto / minmax(0, 1fr);
    }
    .chat {
      width: auto;
      height: min(13rem, 35dvh);
      border-top: 1px solid var(--pl-line);
      border-left: 0;
    }
    .bar {
      display: block;
    }
    .status {
      justify-content: center;
      min-height: 1.6rem;
    }
    .buttons {
      justify-content: space-evenly;
    }
  }
</style>
