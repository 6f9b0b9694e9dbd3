import { Press, type PressOptions, type Printable } from './press.js';

export type { Fonts } from './fonts.js';
export { printCards, type Printed, type PrintOptions } from './pdf.js';
export type { PressOptions, Printable } from './press.js';

/** Throws a `SheetError` that names each card whose text does not fit, whose letters the font lacks, or whose picture is missing. */
export const checkCards = async (set: Printable, options: PressOptions): Promise<void> =>
  void (await Press.for(set, options));
