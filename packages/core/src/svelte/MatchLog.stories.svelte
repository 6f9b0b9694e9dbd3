<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import MatchLog from './MatchLog.svelte';

  const { Story } = defineMeta({ title: 'Core/MatchLog', component: MatchLog, tags: ['autodocs'] });
  const log = [3, 1, 2].map((count, position) => ({
    position,
    event: { kind: '{seat} takes {count}.', seat: position % 2, count },
  }));
</script>

<Story name="Three moves" args={{ log }} />
