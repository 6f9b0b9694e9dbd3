import type { Plugin } from '@parlour/core';

const plugin: Plugin = { id: 'twist', title: 'twist' };
export default plugin;
