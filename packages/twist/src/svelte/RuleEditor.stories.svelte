<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import { twistRules } from '@words/twist';
  import RuleEditor from './RuleEditor.svelte';

  const { Story } = defineMeta({
    title: 'Twist/RuleEditor',
    component: RuleEditor,
    tags: ['autodocs'],
    args: { rules: twistRules('ten-words'), verdict: null, onapply: () => {}, onclose: () => {} },
  });
</script>

<Story name="The ten-word variant">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 560px"><RuleEditor {...args} /></div>
  {/snippet}
</Story>
