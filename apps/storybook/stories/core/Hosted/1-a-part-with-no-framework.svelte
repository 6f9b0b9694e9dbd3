<!-- A `Mountable` is mounted once, and then told of each change. -->
<script>
  import '@parlour/core/theme.css';
  import { Hosted } from '@parlour/core/svelte';

  const settings = { name: 'North' };
  const greeting = {
    mount(target, first) {
      const update = ({ name }) => (target.textContent = `It is ${name}’s turn.`);
      update(first);
      return { update, destroy: () => target.replaceChildren() };
    },
  };
</script>

<div class="pl-page">
  <Hosted part={greeting} name={settings.name} />
</div>
