<!-- What the player chooses is bound to `seats` and `options`. -->
<script>
  import '@parlour/core/theme.css';
  import { SetupFields } from '@parlour/core/svelte';

  let seats = $state(4);
  let options = $state({ jokers: true });
</script>

<form class="pl-page">
  <SetupFields
    bind:seats
    bind:options
    game={{
      seats: { min: 2, max: 6 },
      options: {
        jokers: { kind: 'toggle', default: true },
        deal: { kind: 'number', label: 'Deal number', help: 'Blank for any.', whole: true, min: 1 },
        motto: { kind: 'text', default: 'Aces high' },
      },
    }}
  /><output>{JSON.stringify({ seats, options })}</output>
</form>
