<!-- @component A table as a guest sees it: the seats or the game, with its players, chat and questions. -->
<script lang="ts">
  import type { GameEntry, ToolProps } from '@parlour/core';
  import { titleOf } from '@parlour/core/internal';
  import { Dialog } from '@parlour/core/svelte';
  import type { OnlineTable } from '@parlour/client';
  import { wordsOf } from '@parlour/client/internal';
  import { useSay } from '@parlour/core/internal/svelte';
  import { untrack } from 'svelte';
  import Chat from './Chat.svelte';
  import Invitation from './Invitation.svelte';
  import NotifyToggle from './NotifyToggle.svelte';
  import Play from './Play.svelte';
  import Question from './Question.svelte';
  import Roster from './Roster.svelte';
  import Seats from './Seats.svelte';
  import Settings from './Settings.svelte';
  import { CLOCK_NAMES, optionsInWords, statusOf, verdictOn } from './status.js';
  import TurnAlert from './TurnAlert.svelte';
  import { seatLink } from './visits.js';

  interface Props
    extends
      Pick<OnlineTable, 'state' | 'chat' | 'isConnected' | 'outage'>,
      Pick<ToolProps, 'shelf' | 'announce' | 'linkTo'> {
    table: OnlineTable;
    entry: GameEntry;
    addresses: readonly string[] | undefined;
  }
  const { state: now, chat, isConnected, outage, addresses, ...given }: Props = $props();
  const { table, entry, shelf, announce, linkTo } = $derived(given);

  const say = useSay();
  const link = $derived(linkTo(table.id));
  let play = $state<Play>();

  const REMARK_TIME = 5000;
  let name = $state(untrack(() => shelf.get('name') ?? ''));
  let remark = $state.raw<{ text: string; speaker?: string; isFault?: boolean }>();
  let dialog = $state<'seats' | 'rules' | 'carry'>();
  let showsScores = $state(false);
  let showsChat = $state(false);
  let chatButton: HTMLElement;
  let lastRead = $state(untrack(() => chat.at(-1)?.number ?? -1));
  const parts = $derived(Promise.all([entry.logic(), entry.board()]));
  const { status, seat, occupants, mayArrange, keptSeat, proposal, fault } = $derived(now);
  const latest = $derived(chat.at(-1));
  const unread = $derived((latest?.number ?? -1) - lastRead);
  const isStoodInFor = $derived(seat === 'spectator' ? keptSeat !== undefined : occupants[seat]!.isAway);
  const maySit = $derived(
    seat === 'spectator' && occupants.some(({ kind, mayBeAsked }) => kind !== 'player' || mayBeAsked),
  );
  const hasSeat = $derived(seat !== 'spectator' || keptSeat !== undefined);
  const mayPlayAgain = $derived((mayArrange || hasSeat) && !now.rematch?.isReady);
  const isMyTurn = $derived(
    proposal?.mayVote || (now.actors.includes(seat as number) && !now.isPaused && !isStoodInFor),
  );
  const isAllBots = $derived(occupants.every(({ kind }) => kind === 'bot'));

  const complain = (text: string): void => {
    if (text) remark = { text, isFault: true };
    else if (untrack(() => remark?.isFault)) remark = undefined;
  };
  const ask = (request: Promise<void>): Promise<void> =>
    request.catch((error) => complain(say(wordsOf(error))));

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
    if (ended && ended !== endedBefore) remark = { text: untrack(() => say(verdictOn(proposal!))) };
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

{#snippet terms()}
  <p class="terms">
    {say(CLOCK_NAMES[now.clock])}
    {#await parts then [game]}
      {#each optionsInWords(game, now.options, say) as option (option)}{` · ${option}`}{/each}
    {:catch}{/await}
  </p>
{/snippet}

{#snippet seats()}
  <div class="seats">
    {@render terms()}
    <Seats {table} state={now} bind:name {onsit} />
    {#if now.isHost && status !== 'playing'}
      <Settings
        clock={now.clock}
        isListed={now.isListed}
        onchange={(change) => ask(table.changeSettings(change))}
      />
    {/if}
    <Invitation
      {link}
      {addresses}
      label={say('Send this link to your friends')}
      caption={say('Or let them scan it with a phone.')}
    />
    {#if hasSeat}
      <NotifyToggle {shelf} />
      <button class="pl-button" onclick={() => (dialog = 'carry')}>{say('Play on another device')}</button>
    {/if}
    <a class="pl-button quiet" href={linkTo('')}>{say('Back to the lobby')}</a>
  </div>
{/snippet}

<TurnAlert waiting={isMyTurn ? { [table.id]: say(titleOf(entry)) } : {}} {shelf} {linkTo} />
<div class="visit" data-position={now.position}>
  {#if status !== 'waiting'}<div class="roster"><Roster {table} state={now} /></div>{/if}
  <div class="game">
    {#if status === 'waiting'}
      <div class="pl-panel lobby">
        <h2>{say(titleOf(entry))}</h2>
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
          {mayPlayAgain}
          tally={now.tally}
          bind:this={play}
          remark={complain}
          bind:showsScores
        />
      {:catch error}
        <p role="alert">
          {say('{title} could not be loaded: {reason}', {
            title: say(titleOf(entry)),
            reason: error.message,
          })}
        </p>
      {/await}
    {/if}
  </div>
  <div class="notices">
    {#if proposal?.status === 'open'}<Question
        {proposal}
        undone={(proposal.position !== undefined && play?.movesSince(proposal.position)) || ''}
        vote={(agrees) => ask(table.vote(agrees))}
      />{/if}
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
        send={(text) => table.say(text, name)}
        onclose={() => ((showsChat = false), chatButton.focus())}
      />
    </div>
  {/if}
  <div class="bar">
    <div class="status">
      <span role="status" class={{ 'pl-error': !isConnected || fault || now.isStalled }}>
        {say(isConnected ? statusOf(now, say) : outage ? wordsOf(outage) : 'Connection lost. Trying again…')}
      </span>
      {#if mayPlayAgain && (fault || (status === 'over' && entry.showsOutcome))}
        <button class="pl-button primary" onclick={() => ask(table.playAgain())}>{say('Play again')}</button>
      {:else if hasSeat && now.pausedBy !== undefined}
        <button class="pl-button primary" onclick={() => ask(table.resume())}>{say('Resume')}</button>
      {:else if isStoodInFor}
        <button class="pl-button primary" onclick={() => ask(table.comeBack())}>{say('I’m back')}</button>
      {:else if maySit && status !== 'waiting'}
        <button class="pl-button primary" onclick={() => (dialog = 'seats')}>{say('Take a seat')}</button>
      {/if}
    </div>
    <div class="buttons">
      {#if status === 'playing' && seat !== 'spectator'}
        <button class="pl-button quiet" disabled={now.turn === 0} onclick={() => ask(table.takeBack())}>
          {say('Take back')}
        </button>
        {#if now.pausedBy === undefined}
          <button class="pl-button quiet" onclick={() => ask(table.pause())}>{say('Pause')}</button>
        {/if}
      {/if}
      <button
        class="pl-button quiet"
        aria-expanded={showsChat}
        bind:this={chatButton}
        onclick={() => (showsChat = !showsChat)}
      >
        {say('Chat')}
        {#if unread > 0}<b class="unread">
            {unread}<span class="pl-unseen">&nbsp;{say('unread')}</span>
          </b>{/if}
      </button>
      {#if status !== 'waiting'}
        <button class="pl-button quiet" onclick={() => (showsScores = true)}>
          {say(now.standings || now.tally ? 'Scores' : 'Log')}
        </button>
        <button class="pl-button quiet" onclick={() => (dialog = 'seats')}>{say('Seats')}</button>
      {/if}
      <button class="pl-button quiet" onclick={() => (dialog = 'rules')}>{say('Rules')}</button>
    </div>
  </div>
</div>
{#if dialog === 'seats' && status !== 'waiting'}
  <Dialog title={say('Seats')} onclose={() => (dialog = undefined)}>{@render seats()}</Dialog>
{:else if dialog === 'carry'}
  <Dialog title={say('Play on another device')} onclose={() => (dialog = undefined)}>
    <div class="seats">
      <Invitation
        link={seatLink(link, table.token)}
        {addresses}
        label={say('Open this link on your other device')}
        caption={say('Or scan it with that device.')}
      />
      <p class="terms">{say('Keep it to yourself: whoever has it can see your cards and play for you.')}</p>
    </div>
  </Dialog>
{:else if dialog === 'rules'}
  <Dialog title={say('How to play')} onclose={() => (dialog = undefined)}>
    {#each entry.rules as paragraph, index (index)}<p>{say(paragraph)}</p>{/each}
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
  .terms {
    margin: 0;
    color: var(--pl-muted);
    font-size: 0.9rem;
  }
  .notices {
    z-index: 2;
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
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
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
      grid-template: 'roster' auto 'game' minmax(0, 1fr) 'bar' auto / minmax(0, 1fr);
    }
    /* It lies over the far side of the table, so the board keeps its size and one's own cards stay in sight. */
    .chat {
      z-index: 1;
      grid-area: game;
      align-self: start;
      width: auto;
      height: min(13rem, 100%);
      border-bottom: 1px solid var(--pl-line);
      border-left: 0;
      box-shadow: var(--pl-shadow);
    }
    .bar {
      display: block;
    }
    .status {
      justify-content: center;
      min-height: 1.6rem;
    }
    .buttons {
      flex-wrap: wrap;
      justify-content: space-evenly;
    }
    .quiet {
      min-width: 0;
      padding: 0 0.25em;
      font-size: 0.85rem;
    }
  }
</style>
