export { guildCards } from './guilds/cards.js';
export { guilds, guildsRules } from './guilds/game.js';
export { lanterns } from './lanterns/game.js';
export { masque } from './masque/game.js';
export { skirmish, skirmishRules } from './skirmish/game.js';
