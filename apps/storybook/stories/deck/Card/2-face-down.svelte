<!-- Click it to turn it over. -->
<script>
  import { Card } from '@cards/deck/svelte';

  let faceDown = $state(true);
</script>

<button aria-label="Turn the card" style="all: unset; cursor: pointer" onclick={() => (faceDown = !faceDown)}>
  <Card card="As" width={140} back="red" {faceDown} />
</button>
