// What people type: names and chat.
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, Refusal } from '@parlour/client/internal';

// Control characters and bidirectional overrides could forge the text that is shown round it.
const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069\u2800\u3164\uffa0]+/gu, ' ')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim()
    .normalize();

/** The text as it looks, whatever its case. Joiners stay in what is stored, since emoji and some scripts need them. */
const lookOf = (text: string): string =>
  tidy(text.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '')).toLowerCase();

const isVisible = (text: string): boolean => /[\p{L}\p{N}\p{P}\p{S}]/u.test(lookOf(text));

/** `others` are the names that are in use at the table. */
export function readName(typed: string, others: readonly string[]): string {
  const name = tidy(typed);
  if (!isVisible(name)) throw new Refusal('Type a name, so that the others know who you are');
  if ([...name].length > MAX_NAME_LENGTH)
    throw new Refusal({ phrase: 'A name must have 1 to {count} characters', count: MAX_NAME_LENGTH });
  if (/^bot ?\d+$/.test(lookOf(name))) throw new Refusal('That name is kept for a bot; choose another');
  const twin = others.find((other) => lookOf(other) === lookOf(name));
  if (twin)
    throw new Refusal({ phrase: 'Somebody here is called {name} already; choose another name', name: twin });
  return name;
}

export function readChat(typed: string): string {
  const text = tidy(typed);
  if (!isVisible(text)) throw new Refusal('Type something to say');
  if ([...text].length > MAX_CHAT_LENGTH)
    throw new Refusal({
      phrase: 'A line of chat may have {count} characters at most',
      count: MAX_CHAT_LENGTH,
    });
  return text;
}
