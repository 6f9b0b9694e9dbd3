<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import Clock from './Clock.svelte';

  const { Story } = defineMeta({
    title: 'Twist/Clock',
    component: Clock,
    tags: ['autodocs'],
    args: { seconds: 18, fullSeconds: 30 },
  });
</script>

<Story name="In mid-round">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; width: 160px; height: 160px"><Clock {...args} /></div>
  {/snippet}
</Story>
