import type { Fonts, Printable, PrintOptions } from '@cards/workshop/print';
import regularUrl from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?url';
import boldUrl from '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf?url';

type Options = Omit<PrintOptions, 'fonts'>;

let fonts: Fonts | undefined;

async function bytesAt(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The font could not be loaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

// The printer and its fonts are large, so they are loaded after the page.
async function printer(): Promise<typeof import('@cards/workshop/print')> {
  const [module, regular, bold] = await Promise.all([
    import('@cards/workshop/print'),
    fonts?.regular ?? bytesAt(regularUrl),
    fonts?.bold ?? bytesAt(boldUrl),
  ]);
  fonts = { regular, bold };
  return module;
}

export const check = async (set: Printable, options: Options): Promise<void> =>
  (await printer()).checkCards(set, { ...options, fonts: fonts! });

/** Gives a sentence that says what was written. */
export async function download(set: Printable, options: Options & { title: string }): Promise<string> {
  const { pdf, cards, pages } = await (await printer()).printCards(set, { ...options, fonts: fonts! });
  const href = URL.createObjectURL(new Blob([pdf as BlobPart], { type: 'application/pdf' }));
  Object.assign(document.createElement('a'), { href, download: `${options.title}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `${cards} ${cards === 1 ? 'card' : 'cards'} on ${pages} ${pages === 1 ? 'page' : 'pages'}. Print it at 100%, not “fit to page”.`;
}
