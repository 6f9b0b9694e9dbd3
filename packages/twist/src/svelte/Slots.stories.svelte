<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import Slots from './Slots.svelte';

  const { Story } = defineMeta({
    title: 'Twist/Slots',
    component: Slots,
    tags: ['autodocs'],
    args: {
      latest: 'net',
      slots: [
        { letters: [...'net'], status: 'found' },
        { letters: [...'lei'], status: 'extra' },
        { letters: ['t', '', '', ''], status: 'blank' },
        { letters: [...'listen'], status: 'missed' },
      ],
    },
  });
</script>

<Story name="Each kind of word">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 240px"><Slots {...args} /></div>
  {/snippet}
</Story>
