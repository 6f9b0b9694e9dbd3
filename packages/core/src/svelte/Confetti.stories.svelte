<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import Confetti from './Confetti.svelte';

  const { Story } = defineMeta({ title: 'Core/Confetti', component: Confetti, tags: ['autodocs'] });
</script>

<Story name="Shower" args={{ pieces: 90 }}>
  {#snippet template(args)}
    <div class="pl-felt" style="position: relative; height: 360px"><Confetti {...args} /></div>
  {/snippet}
</Story>
