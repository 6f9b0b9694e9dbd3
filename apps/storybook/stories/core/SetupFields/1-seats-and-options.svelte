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
    entry={{
      seats: { min: 2, max: 6, default: 4 },
      options: [
        { key: 'jokers', label: 'Jokers', kind: 'toggle', default: true },
        { key: 'deal', label: 'Deal number', help: 'Blank for any.', kind: 'number', min: 1, max: 32000 },
      ],
    }}
  /><output>{JSON.stringify({ seats, options })}</output>
</form>
