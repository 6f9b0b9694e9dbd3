<!-- @component Shows a waiting turn in the tab's title, and as a notification if the player has asked for those. -->
<script lang="ts">
  import type { Shelf } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    /** The titles of the games that wait, by their tables' ids. */
    waiting: Readonly<Record<string, string>>;
    shelf: Shelf;
    linkTo: (id: string) => string;
  }
  const { waiting, shelf, linkTo }: Props = $props();

  const say = useSay();
  const isWaiting = $derived(Object.keys(waiting).length > 0);
  const ids = $derived(Object.keys(waiting).join(' '));
  let told: string[] = [];

  $effect(() => {
    if (!isWaiting) return;
    const title = document.title;
    const marked = (document.title = say('● Your turn · {title}', { title }));
    return () => void (document.title === marked && (document.title = title));
  });

  async function notify(id: string): Promise<void> {
    const [title, options] = [say('Your turn in {game}', { game: waiting[id] }), { tag: id }];
    try {
      const notification = new Notification(title, options);
      notification.onclick = () => (window.focus(), (location.href = linkTo(id)), notification.close());
    } catch {
      // Phones let only a service worker notify.
      await (await navigator.serviceWorker?.getRegistration())?.showNotification(title, options);
    }
  }

  $effect(() => {
    const now = ids.split(' ').filter(Boolean);
    const isWanted = shelf.get('notify') === 'yes' && globalThis.Notification?.permission === 'granted';
    if (isWanted && !document.hasFocus())
      for (const id of now) if (!told.includes(id)) notify(id).catch(() => {});
    told = now;
  });
</script>
