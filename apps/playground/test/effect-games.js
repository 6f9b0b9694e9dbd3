import { durak } from '@cards/classics';
import { guilds, lanterns, masque, skirmish } from '@cards/originals';

export default {
  id: 'effects',
  title: 'Effects',
  games: [guilds, skirmish, masque, lanterns, durak].map((game) => ({
    id: game.id,
    title: game.id,
    logic: async () => game,
  })),
};
