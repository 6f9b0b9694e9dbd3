import type { Plugin } from '@parlour/core';

const plugin: Plugin = { id: 'sliding', title: 'sliding' };
export default plugin;
