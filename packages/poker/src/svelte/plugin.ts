import type { Plugin } from '@parlour/core';

const plugin: Plugin = { id: 'poker', title: 'poker' };
export default plugin;
