<!--
  @component The board of any flow game. It draws the table, the prompt and the choices, lets a trick be seen
  before it is swept up, and lets the player sort or arrange their hand. It fills its parent.
-->
<script lang="ts">
  import { faceOf, type Card } from '@cards/deck';
  import { flowPhrases, type CardGame, type FlowView } from '@cards/flow';
  import { arrange, CARD_RATIO, type Layout, type PlacedCard, type Scene } from '@cards/layout';
  import { Table } from '@cards/layout/svelte';
  import { narrate, type BoardProps, type Words } from '@parlour/core';
  import { provideHost, useSay } from '@parlour/core/internal/svelte';
  import { tick, untrack, type Snippet } from 'svelte';
  import Answers from './Answers.svelte';
  import BiddingBox from './BiddingBox.svelte';
  import Calls from './Calls.svelte';
  import { detailsOf } from './card-details.js';
  import { linesOfDeal } from './deal-lines.js';
  import { HandOrder } from './hand-order.svelte.js';
  import { layTable, pileOfSpace, withStacks } from './laid-table.js';
  import PegBoard from './PegBoard.svelte';
  import { Picking } from './picking.svelte.js';
  import PileDialog from './PileDialog.svelte';
  import Plate from './Plate.svelte';
  import { cardsInReach } from './reach.js';
  import Reckoning from './Reckoning.svelte';
  import { hasScene, isReckoning, Scenes, type Line } from './scenes.svelte.js';
  import { colourOfSide } from './team-colours.js';
  import Tray from './Tray.svelte';
  import Zoom from './Zoom.svelte';

  type Needed = 'seats' | 'piles' | 'totals' | 'sorted' | 'deals' | 'dealer' | 'status' | 'notes';
  type Shown = Pick<FlowView, Needed> & Partial<Omit<FlowView, Needed>>;
  type Optional = 'shelf' | 'announce' | 'options' | 'game' | 'noRecord' | 'say' | 'holdEnding';
  interface Props extends Omit<BoardProps<unknown, Shown>, Optional>, Partial<Pick<BoardProps, Optional>> {
    /** For a game that is not made by `cardGame`. */
    look?: CardGame['look'];
    /** The pile that cards are dealt from. Default `stock`. */
    dealFrom?: string;
    /** Leaves the viewer's hand as the view and the layout have it. */
    isHandFixed?: boolean;
    /** Drawn on the felt, with the place of everything. `isPast` says that an earlier deal is on show. */
    extras?: Snippet<[scene: Scene, isPast: boolean]>;
    /** In place of the game's own. */
    layout?: Layout | ((aspect: number) => Layout);
  }
  const {
    game,
    view,
    seat,
    players,
    standings,
    layout,
    log = [],
    dealFrom = 'stock',
    isHandFixed,
    extras,
    ...host
  }: Props = $props();

  const [RECALL_TIME, LEAST_HEIGHT] = [2500, 285];
  const say = useSay(flowPhrases);
  provideHost({ say: (words, values, defaults) => say(words, values, { ...flowPhrases, ...defaults }) });
  const look = $derived(host.look ?? (game as unknown as CardGame).look);
  const seats = $derived(view.seats);

  const scenes = new Scenes(() => ({
    events: host.events ?? [],
    position: host.position ?? 0,
    paused: host.paused,
    isAttended: host.holdPlay !== undefined,
  }));
  const moment = $derived(scenes.current);
  const shown = $derived<Shown>(moment ? { ...view, known: {}, asking: null, ...moment.scene } : view);
  const { totals } = $derived(shown);
  const lastTrick = $derived(
    log.map(({ event }) => event).findLast(({ kind }) => kind === 'trick-won' || kind === 'dealt'),
  );
  $effect(() => {
    host.holdEnding?.(moment !== undefined);
    return () => host.holdEnding?.(false);
  });

  const order = new HandOrder();
  const handName = $derived(`hand${seat}`);
  const held = $derived(shown.piles[handName] ?? []);
  // Cards that their holder can't see are known by their places.
  const isArrangeable = $derived(!isHandFixed && !held.includes(null));
  const hand = $derived(isArrangeable ? order.of(held as Card[], view.sorted, look.set) : []);
  const deals = $derived(view.deals);
  $effect(() => {
    void deals;
    order.forget();
  });

  let [width, height] = $state([0, 0]);
  let felt = $state<HTMLElement>();
  let board: HTMLElement;
  // On a phone that is held upright, a table that a tray or many buttons would squeeze scrolls instead.
  const room = $derived(
    width > 0 && width < 480 && look.fit && !scenes.hasReckoning ? Math.max(height, LEAST_HEIGHT) : height,
  );
  const laid = $derived(layTable(shown, look, { name: handName, order: hand }));
  const table = $derived.by(() => {
    const [screen, { piles, stacks }] = [{ width: width || 800, height: room || 500 }, laid];
    const aspect = screen.width / screen.height;
    if (!layout && look.fit)
      return look.fit(seats, {
        ...screen,
        piles,
        stacks,
        viewer: Number(seat) || 0,
        isOver: !!moment && isReckoning(moment),
      });
    const own = typeof layout === 'function' ? layout(aspect) : layout;
    return withStacks(own ?? look.layout(seats, aspect, shown.piles), stacks);
  });
  const isMats = $derived(table.name === 'mats');
  const tableHeight = $derived(
    isMats ? (width * CARD_RATIO * table.numberOfCardsVertical) / table.numberOfCardsHorizontal : room,
  );
  const scrolls = $derived(tableHeight > height + 1);
  $effect(() => {
    if (scrolls) felt?.scrollTo({ top: tableHeight - height + 1 });
  });
  const scene = $derived(
    arrange(table, laid.piles, {
      width,
      height: tableHeight,
      viewer: seat,
      players,
      translate: (words) => say(words),
    }),
  );
  const reach = $derived(cardsInReach(scene, laid, handName));

  // A quick player need not wait for a trick to be swept up, unless their hand has changed since.
  const isCurrent = $derived(!scenes.hasReckoning && String(held) === String(view.piles[handName] ?? []));
  const choices = $derived(isCurrent ? (host.choices ?? []) : []);
  const picking = new Picking(
    () => ({ choices, scene, reach, players, confirmsTargets: look.set !== undefined }),
    (move) => (scenes.clear(), host.play(move)),
  );
  const question = $derived(JSON.stringify(choices));
  $effect.pre(() => {
    void question;
    untrack(() => picking.arm(undefined));
  });
  $effect(() => {
    if (!picking.pointed || !board.querySelector(':focus-visible')) return;
    void tick().then(() => board.querySelector<HTMLElement>('[data-playable], [data-answer]')?.focus());
  });
  const details = $derived(
    detailsOf({
      laid,
      look,
      changed: shown.changed,
      asking: shown.asking,
      log,
      picking,
      hand: handName,
      hint: host.hint,
      say,
    }),
  );

  const reckoning = $derived.by(() => {
    if (!moment || !isReckoning(moment)) return undefined;
    if (moment.lines)
      return { title: narrate(moment, say), lines: moment.lines, isExplained: true, ofDeal: undefined };
    const sides = moment.sides as { seats: number[]; points: number }[];
    return {
      title: say('board.scored', { number: moment.number }),
      ...linesOfDeal(log, moment, say),
      sides,
    };
  });
  let fetched = $state.raw<{ about: unknown; lines: readonly Line[] }>();
  const afterword = $derived(fetched && fetched.about === moment ? fetched.lines : []);
  $effect(() => {
    const [about, ofDeal] = [moment, untrack(() => reckoning?.ofDeal)];
    if (ofDeal)
      void look.afterword?.(ofDeal).then((lines) => about === moment && (fetched = { about, lines }));
  });

  const { auction } = $derived(shown);
  let isRecalling = $derived((void deals, false));
  const hasCalls = $derived(!!auction && (!auction.isOver || isRecalling));
  /** The call whose meaning is on show. */
  let chosenCall = $derived(auction?.calls.length ? auction.calls.length - 1 : undefined);
  const callHelp = $derived.by(() => {
    const call = auction?.calls[chosenCall ?? -1];
    return call?.help ? say('board.call-help', { ...call }) : '';
  });
  const boxed = $derived(
    choices.flatMap((choice) =>
      choice.kind === 'answer' ? choice.answers.filter(({ parts }) => parts) : [],
    ),
  );
  $effect(() => {
    // The result says as much as a sheet with no arithmetic.
    if (host.outcome && reckoning && !reckoning.isExplained) scenes.skip();
  });
  let lit = $state.raw<readonly Card[]>();

  let opened = $state.raw<{ title: string; note?: string; cards: readonly Card[] }>();
  let zoomed = $state.raw<PlacedCard>();
  const latest = $derived(host.events);
  $effect(() => {
    const peek = latest?.findLast(({ kind, cards, seat: one }) => kind === 'peeked' && cards && one === seat);
    if (peek)
      untrack(
        () =>
          picking.inTray.length === 0 &&
          host.holdPlay &&
          (opened = { title: narrate(peek, say), cards: peek.cards as Card[] }),
      );
  });
  const holdPlay = $derived(host.holdPlay);
  const isReading = $derived(scenes.hasReckoning || opened !== undefined);
  $effect(() => {
    if (!isReading) return;
    const release = holdPlay;
    release?.(true);
    return () => release?.(false);
  });

  /** Opens a pile that holds more than can be seen of it. False if it does not. */
  function lookThrough(space: string): boolean {
    const placed = scene.spaces.find(({ name }) => name === space);
    const cards = (laid.piles[space] ?? []).filter((card) => card !== null).reverse();
    const known = look.set && cards.length === 0 ? (shown.known?.[space] ?? []) : [];
    const isHard = reach.filter((one) => one.space === space).length < cards.length;
    const title = placed?.label ?? space;
    if (known.length > 0) opened = { title, note: say('board.known'), cards: known };
    else if (isHard && (new Set(cards.map(faceOf)).size > 1 || (look.set && space === pileOfSpace(space))))
      opened = { title, cards };
    else return false;
    return true;
  }

  // It is forgotten as soon as the question changes.
  let refusal = $derived<Words | undefined>(
    (void question, void picking.pointed, void picking.selected, undefined),
  );
  function touch(space: string, at: number | undefined): void {
    if (moment && !reckoning) return scenes.skip();
    if (picking.pointAgain(reach.find((one) => one.space === space && one.at === at))) return;
    const card = laid.spaces[space]?.[at ?? -1];
    const because = card && picking.refusalOf(card);
    if ((!because && lookThrough(space)) || moment || host.outcome) return;
    refusal = because ?? (choices.length > 0 ? 'board.not-now' : 'board.not-your-turn');
    host.announce?.(say(refusal));
  }

  function lookAt(at: { pile: string; card: PlacedCard | undefined; by: string } | undefined): void {
    const isStack = scene.spaces.some(({ name, spread }) => name === at?.pile && spread === 'stack');
    if (at && at.by !== 'hover' && isStack && new Set(laid.piles[at.pile]).size > 1 && lookThrough(at.pile))
      return;
    zoomed = at?.by === 'hover' && !look.set ? undefined : at?.card;
  }
  const zoom = $derived(
    zoomed && laid.piles[zoomed.pile]?.[zoomed.index] === zoomed.card ? zoomed : undefined,
  );

  const message = $derived.by(() => {
    if (moment) return reckoning ? '' : narrate(moment, say);
    if (refusal) return say(refusal);
    const { pointed, needsTarget, armed, several } = picking;
    if (pointed)
      return needsTarget && 'card' in pointed.spot
        ? say('board.target', { card: pointed.spot.card })
        : say('board.which');
    const prompt = armed?.label ?? choices[0]?.prompt;
    if (prompt) {
      const asked = shown.asking ? say('board.asking', { card: shown.asking, words: prompt }) : say(prompt);
      return several?.isOrdered ? say('board.in-order', { asked }) : asked;
    }
    const waited = host.actors.filter((actor) => actor !== seat);
    return waited.length > 0 ? say('board.waiting', { seats: waited }) : '';
  });
  const status = $derived(shown.status ? say(shown.status) : '');
  const news = $derived.by(() => {
    const recent = moment ? [] : log.filter(({ position }) => position > (host.position ?? 0) - 2);
    const told = recent.filter(
      ({ event }) => !hasScene(event) && !event.isExplanation && (event.kind !== 'played' || look.set),
    );
    const last = told
      .map(({ event, position }) => ({ position, text: narrate(event, say) }))
      .filter(({ text }) => text);
    return last
      .filter(({ position }) => position === last.at(-1)!.position)
      .slice(look.set ? -2 : -1)
      .map(({ text }) => text)
      .join(' ');
  });
  /** Cards that have just come into the hand from elsewhere. */
  const fresh = $derived.by(() => {
    const last = log.findLast(({ event }) => event.seat === seat)?.event;
    const isGain = !look.set && (last?.kind === 'drew' || last?.kind === 'received');
    return isGain ? ((last.cards ?? []) as Card[]) : [];
  });
  const isPlate = (name: string): boolean => /^name\d+$/.test(name);
  const isCaption = (name: string): boolean => name.startsWith('caption:');
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="frame" bind:this={board} onkeydown={({ key }) => key === 'Escape' && picking.arm(undefined)}>
  <div class={['board', { reckoning }]}>
    <div class="top">
      {#if look.pegs}<PegBoard {totals} names={players} target={standings?.target} />{/if}
      <p class={{ long: status.length + news.length > 72 }}><b>{status}</b> {news}</p>
    </div>
    <div class={['felt', { scrolls }]} bind:this={felt} bind:offsetHeight={height}>
      <div
        class="cloth"
        bind:clientWidth={width}
        style:height={scrolls ? `${tableHeight}px` : '100%'}
        style:--felt-width="{width}px"
      >
        {#each scene.areas.filter(({ name }) => isMats && name === 'mat') as mat, index (index)}
          <div
            class={['mat', { out: shown.out?.includes(mat.seat!) }]}
            style:left="{mat.x}px"
            style:top="{mat.y}px"
            style:width="{mat.width}px"
            style:height="{mat.height}px"
          ></div>
        {/each}
        {#if width > 0}
          <Table
            layout={table}
            piles={laid.piles}
            viewer={seat}
            {players}
            set={look.set}
            texts={Object.fromEntries(
              scene.texts
                .filter(({ name }) => isPlate(name) || isCaption(name))
                .map(({ name }) => [name, '']),
            )}
            moves={picking.touches}
            {details}
            highlighted={lit ?? (moment ? ((moment.highlight ?? []) as Card[]) : fresh)}
            {dealFrom}
            arrangeable={isArrangeable ? handName : undefined}
            oneTap
            dimUnplayable
            showsCounts
            onmove={({ act }) => act()}
            ontouch={({ pile, index }) => touch(pile, index)}
            onlook={lookAt}
            onarrange={({ index, to }) => order.arrange(hand, index, to)}
          >
            {#snippet children(placed)}
              {@render extras?.(placed, moment !== undefined && shown.status !== view.status)}
              {#each placed.texts.filter( ({ name }) => isCaption(name) ) as { x, y, text, area }, index (index)}
                <span
                  class="caption"
                  data-caption
                  title={text}
                  style:left="{x}px"
                  style:top="{y}px"
                  style:max-width="{area.width + 2}px"
                  style:--fitted="{(1.6 * area.width) / text.length}px"
                >
                  {text}
                </span>
              {/each}
              {#each placed.texts.filter(({ name }) => isPlate(name)) as place, index (index)}
                {const one = $derived(Number(place.name.slice('name'.length)))}
                {const note = $derived(shown.notes[one])}
                <Plate
                  {place}
                  {say}
                  set={look.set}
                  name={players[one] ?? ''}
                  total={standings && totals[one % totals.length]}
                  colour={colourOfSide(one % totals.length, totals.length, seats)}
                  note={note ? say(note) : ''}
                  resources={shown.resources?.[one]}
                  isDealer={shown.dealer === one && seats > 1 && (!look.set || view.deals > 0)}
                  isActive={!moment && host.actors.includes(one)}
                  isOut={shown.out?.includes(one) ?? false}
                  onchoose={picking.seats.includes(one) ? () => picking.pointAtSeat(one) : undefined}
                />
              {/each}
            {/snippet}
          </Table>
        {/if}
        {#if hasCalls}
          {const centre = $derived(scene.areas.find(({ name }) => name === 'centre'))}
          <div
            class={['calls', { recalled: isRecalling }]}
            style:top="{centre?.y ?? height / 2}px"
            style:height="{centre?.height ?? height / 2}px"
          >
            <Calls
              calls={auction!.calls}
              {players}
              first={(Number(seat) + 1) % seats || 0}
              chosen={chosenCall}
              onchoose={(at) => (chosenCall = at)}
              {say}
            />
            {#if isRecalling}<p class="pl-panel" aria-live="polite">{callHelp}</p>{/if}
          </div>
        {/if}
      </div>
    </div>
    <div class="dock">
      {#if reckoning}
        {#key moment}<Reckoning
            {...reckoning}
            lines={[...reckoning.lines, ...afterword]}
            {totals}
            target={standings?.target}
            {players}
            {say}
            onlight={(cards) => (lit = cards)}
          />{/key}
      {:else if boxed.length > 0 || (auction && !auction.isOver)}
        <BiddingBox answers={boxed} help={callHelp} hint={host.hint} play={picking.play} {say} />
      {:else if picking.inTray.length > 0}<Tray {picking} set={look.set} {say} />{/if}
    </div>
    <div class="bar">
      <p class={{ prompt: choices.length > 0 && !moment, refusal }} data-prompt>{message}</p>
      <div class="buttons" role="group" aria-label={say('board.choices')}>
        {#if moment && (!isCurrent || host.outcome || moment.pause! > 1000)}
          <button class="pl-button primary" data-continue onclick={scenes.skip}>
            {say('board.continue')}
          </button>
        {:else}
          {const isBusy = $derived(choices.some(({ kind }) => kind === 'answer' || kind === 'number'))}
          <Answers hint={host.hint} {choices} {picking} {say} />
          {#if hand.length > 1 && !look.set}
            <button class="pl-button quiet" onclick={() => order.sort()}>{say('board.sort')}</button>
          {/if}
          {#if lastTrick && hasScene(lastTrick) && !isBusy}
            <button class="pl-button quiet" onclick={() => scenes.recall(lastTrick, RECALL_TIME)}>
              {say('board.last-trick')}
            </button>
          {/if}
        {/if}
        {#if auction?.isOver}
          <button
            class="pl-button quiet"
            aria-pressed={isRecalling}
            onclick={() => (isRecalling = !isRecalling)}
          >
            {say('board.auction')}
          </button>
        {/if}
      </div>
    </div>
  </div>
  {#if zoom}
    <Zoom
      card={zoom.card}
      detail={details[zoom.pile]?.[zoom.index]}
      set={look.set}
      isLeft={zoom.x > width / 2}
      isHigh={zoom.y > tableHeight / 2}
    />
  {/if}
  {#if opened}<PileDialog {...opened} set={look.set} {say} onclose={() => (opened = undefined)} />{/if}
</div>

<style>
  .frame {
    position: relative;
    height: 100%;
    container: board / size;
  }
  .board {
    display: grid;
    grid-template: 'top' auto 'felt' minmax(0, 1fr) 'dock' auto 'bar' auto / minmax(0, 1fr);
    height: 100%;
    padding: 4px;
  }
  p {
    margin: 0;
    line-height: 1.2;
    text-align: center;
  }
  .top {
    grid-area: top;
  }
  .top p {
    height: 1.5em;
    overflow: hidden;
    font-size: 0.85rem;
    line-height: 1.6;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .top b:not(:empty) {
    margin-right: 0.6em;
    color: var(--pl-gold);
  }
  .felt {
    grid-area: felt;
    position: relative;
  }
  .scrolls {
    --table-touch: pan-y;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .cloth {
    position: relative;
  }
  .calls {
    position: absolute;
    left: 50%;
    z-index: 200;
    display: flex;
    flex-direction: column;
    gap: 2px;
    justify-content: center;
    width: min(26rem, 100% - 156px);
    padding: 3px 0;
    pointer-events: none;
    translate: -50% -50%;
  }
  .recalled {
    width: min(26rem, 100%);
    min-height: 12rem;
  }
  .calls p {
    padding: 0.3em;
    font-size: 0.82rem;
  }
  .mat,
  .caption {
    position: absolute;
    translate: -50% -50%;
  }
  .mat {
    background: #0002;
    border-radius: 10px;
    box-shadow: inset 0 0 0 1px #fff1;
  }
  .mat.out {
    background: #0005;
  }
  .caption {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    width: max-content;
    font-size: clamp(8px, var(--fitted), 11px);
    font-weight: 600;
    line-height: 1.12;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .dock {
    grid-area: dock;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 52cqh;
  }
  .reckoning .dock {
    margin-top: 4px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    align-items: center;
    max-height: 45cqh;
    margin: -5px;
    padding: 5px;
    overflow: auto;
  }
  /* A steady height, so that the table does not jump as questions come and go. */
  .bar {
    grid-area: bar;
    display: flex;
    gap: 0 1rem;
    place-content: center;
    align-items: center;
    min-height: 48px;
  }
  .refusal {
    color: var(--pl-gold);
  }
  .prompt {
    font-weight: 650;
  }
  @container board (max-width: 620px) {
    .board {
      --reckoning-size: 0.82rem;
      --card-standard-index: none;
      --card-large-index: inline;
    }
    .top p {
      height: 2.5em;
      line-height: 1.25;
      white-space: normal;
    }
    /* Three lines in the room of two, so that the table stays where it is. */
    .top p.long {
      height: 2.125rem;
      font-size: 0.66rem;
      line-height: 1.07;
    }
    .bar {
      display: grid;
      grid-template: minmax(2.4em, auto) minmax(42px, auto) / minmax(0, 1fr);
      font-size: 0.88rem;
    }
    .reckoning .bar {
      grid-template-rows: 4px auto;
    }
    .reckoning .top p {
      height: 1.3em;
    }
  }
  @container board (min-width: 700px) {
    .board.reckoning {
      grid-template: 'top top' auto 'felt dock' minmax(0, 1fr) 'felt bar' auto / minmax(0, 1fr) 21rem;
      column-gap: 8px;
    }
    .reckoning .dock {
      align-items: end;
      max-height: none;
    }
  }
  @container board (max-height: 420px) and (min-width: 480px) {
    .board {
      grid-template: 'top bar' auto 'felt bar' minmax(0, 1fr) 'dock bar' auto / minmax(0, 1fr) 11.5rem;
    }
    .board.reckoning {
      grid-template: 'top dock' auto 'felt dock' minmax(0, 1fr) 'felt bar' auto / minmax(0, 1fr) 17rem;
    }
    .reckoning .dock {
      max-height: none;
    }
    .bar {
      display: flex;
      flex-direction: column;
      gap: 0.3rem;
      font-size: 0.85rem;
    }
    .buttons {
      max-height: 85cqh;
    }
    .top {
      --pegs-width: 21rem;
    }
  }
</style>
