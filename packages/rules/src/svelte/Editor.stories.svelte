<script module lang="ts">
  import { checkRules } from '@cards/rules';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import Editor from './Editor.svelte';

  const text = '[{ "name": "Sale", "if": "this.total > 100", "then": ["this.total *= 0.9"] }]';
  const { Story } = defineMeta({
    title: 'Rules/Editor',
    component: Editor,
    tags: ['autodocs'],
    args: { label: 'Rules', text, problems: checkRules(text), onchange: () => {} },
  });
</script>

<Story name="With a warning" />
