<!-- @component Steps through the play of one record. Any other card can be tried, and the player can take over. -->
<script lang="ts">
  import { bridge, positionAt, type BridgeRecord } from '@cards/bridge';
  import type { Card } from '@cards/deck';
  import { Match } from '@parlour/core';
  import { packLink } from '@parlour/core/internal';
  import { wasStopped } from '@parlour/core/worker';
  import { onDestroy } from 'svelte';
  import HandDiagram from './HandDiagram.svelte';
  import { cardText, marginText, SEAT_NAMES, SEATS } from './notation.js';
  import { startSolver } from './solver.js';

  const {
    record,
    gameUrl,
    announce,
  }: { record: BridgeRecord; gameUrl: string; announce: (message: string) => void } = $props();

  let cards = $state.raw<readonly Card[]>([]);
  const moment = $derived(record.declarer ? positionAt(record, cards) : undefined);
  const isOnRecord = $derived(cards.every((card, at) => card === record.play[at]));
  const next = $derived(isOnRecord ? record.play[cards.length] : undefined);
  /** A finished trick stays on show until the next is led to. */
  const shown = $derived(
    moment && cards.length > 0 && moment.trick.length === 0
      ? { ...positionAt(record, cards.slice(0, -1)), trick: cards.slice(-4) }
      : moment,
  );

  const solver = startSolver();
  onDestroy(() => solver.stop());
  let results = $state.raw<Record<Card, { text: string; isBest: boolean }>>({});
  let fault = $state('');
  $effect(() => {
    const asked = moment;
    [results, fault] = [{}, ''];
    if (!asked) return;
    const isDeclaring = (SEATS.indexOf(asked.turn) + SEATS.indexOf(record.declarer!)) % 2 === 0;
    const left = record.hands![0]!.length - asked.won - asked.lost;
    solver.call('solveCards', asked).then(
      (values) => {
        const best = Math.max(...Object.values(values));
        const all = Object.entries(values).map(([card, tricks]) => [
          card,
          {
            text: marginText(record.contract!, asked.won + (isDeclaring ? tricks : left - tricks)),
            isBest: tricks === best,
          },
        ]);
        if (asked === moment) results = Object.fromEntries(all);
      },
      (error) => (fault = wasStopped(error) ? '' : error.message),
    );
  });

  function play(card: Card): void {
    announce(`${SEAT_NAMES[moment!.turn]} plays ${cardText(card)}`);
    cards = [...cards, card];
  }

  /** The game at this position, with the person in the seat that is to move. */
  async function takeOver(): Promise<void> {
    const { hands, vulnerable, auction, contract, declarer } = record;
    // A record with no auction gets the shortest that reaches its contract.
    const isBare = declarer !== null && auction.length === 0;
    const doubles = [...(contract?.match(/X/g) ?? []).keys()].map((at) => 'X'.repeat(at + 1));
    const calls = isBare
      ? [contract!.replaceAll('X', ''), ...doubles]
      : declarer
        ? auction.map(({ call }) => call)
        : [];
    while (declarer && calls.slice(-3).join() !== 'pass,pass,pass') calls.push('pass');
    const deal = { hands: hands!, dealer: SEATS.indexOf(isBare ? declarer : record.dealer), vulnerable };
    try {
      const match = new Match(bridge, { options: { deals: 1, claims: true, deal } });
      for (const move of [...calls, ...cards]) match.play(match.actors[0]!, move);
      const players = SEATS.map((_, seat) => ({ kind: seat === (match.actors[0] ?? 0) ? 'person' : 'bot' }));
      location.href = `${gameUrl}?match=${await packLink(JSON.stringify({ ...match.save(), players }))}`;
    } catch (error) {
      fault = (error as Error).message;
    }
  }
</script>

<div class="deal pl-felt">
  {#each SEATS as seat, at (seat)}
    <div style:grid-area={seat}>
      <HandDiagram
        name={[SEAT_NAMES[seat], record.tags[SEAT_NAMES[seat]]?.replace(/^\?$/, '')]
          .filter(Boolean)
          .join(': ')}
        cards={(moment ?? record).hands![at]!}
        {results}
        recorded={next}
        isInTurn={moment?.turn === seat && cards.length < 52}
        onplay={play}
      />
    </div>
  {/each}
  <div class="trick" role="group" aria-label="Trick">
    {#each shown?.trick ?? [] as card, turn (card)}
      <span class={card[1]} style:grid-area={SEATS[(SEATS.indexOf(shown!.leader) + turn) % 4]}>
        {cardText(card)}
      </span>
    {/each}
  </div>
  {#if moment}<p>Won {moment.won}<br />Lost {moment.lost}</p>{/if}
</div>
<div class="steps">
  {#if moment}
    <button class="pl-button" disabled={cards.length === 0} onclick={() => (cards = [])}>Start</button>
    <button class="pl-button" disabled={cards.length === 0} onclick={() => (cards = cards.slice(0, -1))}>
      Back
    </button>
    <button class="pl-button primary" disabled={!next} onclick={() => play(next!)}>Next</button>
    <button class="pl-button" disabled={isOnRecord && !next} onclick={() => (cards = record.play)}>
      End
    </button>
  {/if}
  <button class="pl-button" onclick={takeOver}>Take over</button>
</div>
{#if fault}<p class="pl-error" role="alert">{fault}</p>{/if}
{#if moment}
  <p class="help">
    {#if !isOnRecord}This line is not the one that was played.{:else if !next && cards.length < 52}The
      recorded play stops here.{/if}
    Under each card is the declarer’s result if it is played. The best are green. Tap one to try it.
  </p>
{/if}

<style>
  .deal {
    display: grid;
    grid-template-areas: 'trick N N tricks' 'W W E E' '. S S .';
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    padding: 8px;
    border-radius: var(--pl-radius);
  }
  @container (min-width: 560px) {
    .deal {
      grid-template-areas: '. N tricks' 'W trick E' '. S .';
      grid-template-columns: repeat(3, minmax(0, 1fr));
      font-size: 1.05rem;
    }
  }
  .trick {
    grid-area: trick;
    display: grid;
    grid-template: 'N N' 1fr 'W E' 1fr 'S S' 1fr / 1fr 1fr;
    place-items: center;
  }
  .trick span {
    padding: 0.35em 0.2em;
    color: #1a1a20;
    background: #fffefa;
    border-radius: 5px;
    font-weight: 700;
  }
  .trick :is(.h, .d) {
    color: #b81722;
  }
  .deal p {
    grid-area: tricks;
    margin: 0;
    text-align: end;
  }
  .steps {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    margin-top: 0.5rem;
  }
  .steps button {
    padding: 0 0.45em;
  }
  .help {
    margin: 0.4rem 0;
    color: var(--pl-muted);
    font-size: 0.85rem;
    text-align: center;
  }
</style>
