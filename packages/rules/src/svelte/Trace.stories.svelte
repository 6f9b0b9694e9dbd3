<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import { EXAMPLES } from './examples.js';
  import Trace from './Trace.svelte';
  import { tryRules } from './trial.js';

  const { Story } = defineMeta({
    title: 'Rules/Trace',
    component: Trace,
    tags: ['autodocs'],
    args: { trace: tryRules(EXAMPLES[0].rules, EXAMPLES[0].facts, '').trace },
  });
</script>

<Story name="An order in the shop" />
