<script module lang="ts">
  import { PAY_TABLES } from '@cards/poker/video';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import HoldList from './HoldList.svelte';

  const { Story } = defineMeta({
    title: 'Poker/HoldList',
    component: HoldList,
    tags: ['autodocs'],
    args: {
      table: PAY_TABLES['jacks-or-better'],
      coins: 5,
      dealt: ['Js', 'Ts', 'Qs', 'Jd', '4c'],
      held: ['Js', 'Ts', 'Qs'],
    },
  });
</script>

<Story name="Three to a royal, or a pair" />
