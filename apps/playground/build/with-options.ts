// The module runner closes once this has loaded, so each game's rules are imported here and now.
import type { Plugin } from '@parlour/core';
import { optionFields, type OptionField } from '@parlour/core/internal';
import * as listed from '../src/plugins.js';

export const plugins: Record<string, Plugin> = { ...listed };
export const fields: Record<string, OptionField[]> = {};
for (const entry of Object.values(plugins).flatMap(({ games = [] }) => games))
  fields[entry.id] = optionFields(await entry.logic());
