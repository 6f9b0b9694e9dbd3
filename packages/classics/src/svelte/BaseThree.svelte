<!-- @component How the trick steers a card to its place: one base-three digit in each round. -->
<script lang="ts">
  import { gatheringOrder } from '@cards/classics';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    /** Where the card is to land, from 1 to 27. */
    place: number;
    /** How many rounds are over. */
    round: number;
  }
  const { place, round }: Props = $props();
  const say = useSay();

  const digits = $derived(gatheringOrder(place));
  const WHERE = ['on top', 'in the middle', 'underneath'];
</script>

<section class="pl-panel" aria-label={say('How it works')}>
  <p>
    {say(
      'Place {place} has {count} cards above it, which in base three is {digits}. Each gathering sets one digit, from the right.',
      { place, count: place - 1, digits: digits.toReversed().join('') },
    )}
  </p>
  <table>
    <thead>
      <tr>
        <th>{say('Round')}</th><th>{say('Your column goes')}</th><th>{say('Adds')}</th><th>
          {say('Suspects')}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each digits as digit, index (index)}
        <tr aria-current={index === round ? 'step' : undefined}>
          <td>{index + 1}</td>
          <td>{say(WHERE[digit]!)}</td>
          <td>{digit} × {3 ** index}</td>
          <td>{9 / 3 ** index}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="why">
    {say(
      'Gathering puts 0, 9 or 18 cards above your column. Each later deal divides that by three, so the first round ends up worth ones, the second threes and the third nines.',
    )}
  </p>
</section>

<style>
  section {
    padding: 0.6rem 0.8rem;
    font-size: 0.85rem;
    line-height: 1.3;
  }
  p {
    margin: 0;
  }
  table {
    width: 100%;
    margin: 0.4rem 0;
    border-collapse: collapse;
    text-align: center;
  }
  th,
  .why {
    color: var(--pl-muted);
    font-size: 0.78rem;
  }
  td {
    padding: 2px;
  }
  [aria-current] {
    background: var(--pl-sunken);
    font-weight: 700;
  }
</style>
