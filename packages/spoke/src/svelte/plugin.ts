import type { Plugin } from '@parlour/core';

const plugin: Plugin = { id: 'spoke', title: 'spoke' };
export default plugin;
