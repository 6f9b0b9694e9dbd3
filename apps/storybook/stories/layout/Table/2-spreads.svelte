<!-- Each way in which a space lays out its cards. A hidden card is `null`. -->
<script>
  import '@parlour/core/theme.css';
  import { parseCards } from '@cards/deck';
  import { Table } from '@cards/layout/svelte';

  const layout = {
    numberOfCardsHorizontal: 9,
    numberOfCardsVertical: 4,
    spaces: [
      { name: 'stack', xPosition: 0.3, yPosition: 0.2 },
      { name: 'row', xPosition: 1.8, yPosition: 0.2, width: 5.6, sortOrder: 'Descending' },
      { name: 'empty', xPosition: 7.7, yPosition: 0.2, placeholder: 'Discard one card here' },
      { name: 'column', xPosition: 0.3, yPosition: 1.4, height: 2.4 },
      { name: 'fan', xPosition: 2, yPosition: 1.8, width: 3, height: 1.6, spread: 'fan' },
      { name: 'bent', xPosition: 5.2, yPosition: 1.8, width: 3.6, height: 1.6, spread: 'bent' },
    ],
    textAreas: [{ text: 'Turned text', xPosition: 1.6, yPosition: 2.5, rotateAngle: -90 }],
  };
  const piles = {
    stack: Array(24).fill(null),
    row: parseCards('2c 9c Kc 4d Jd 7s As 3h Qh'),
    column: [null, null, ...parseCards('Th 9s 8d 7c')],
    fan: parseCards('Ac Ad Ah Ks Kh'),
    bent: parseCards('2s 3s 4s 5s 6s Js Qs'),
  };
</script>

<div class="pl-page pl-felt" style="height: 520px">
  <Table {layout} {piles} highlighted={['Kc']} />
</div>
