<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import CopyField from './CopyField.svelte';

  const { Story } = defineMeta({ title: 'Core/CopyField', component: CopyField, tags: ['autodocs'] });
</script>

<Story name="A link" args={{ label: 'This deal', text: 'https://example.com/#/freecell?deal=617' }} />
