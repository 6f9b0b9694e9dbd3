<!-- The flop is taken already. -->
<script>
  import '@parlour/core/theme.css';
  import { CardPicker } from '@cards/poker/svelte';

  let cards = $state(['As', 'Kh']);
</script>

<div class="pl-page" style="max-width: 460px">
  <CardPicker bind:cards most={2} taken={['Qs', '7s', '2h']} />
  <p>Chosen: {cards.join(' ')}</p>
</div>
