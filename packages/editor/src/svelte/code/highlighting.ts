import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';

/** Enough of JSON and of XML to tell keys and tags from what they hold. */
export const dataLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(<!--.*?-->|\/\/.*)/)) return 'comment';
    if (stream.match(/^("\w+"(?=\s*:)|<\/?\w+|[\w:]+(?==))/)) return 'propertyName';
    if (stream.match(/^"(\\.|[^"\\])*"/)) return 'string';
    if (stream.match(/^(-?\d+(\.\d+)?|true|false|null)\b/)) return 'number';
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
});

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: 'var(--pl-muted)', fontStyle: 'italic' },
    { tag: tags.keyword, color: 'light-dark(#8a2678, #eba6e0)', fontWeight: '600' },
    { tag: tags.string, color: 'light-dark(#17603f, #8fdcb0)' },
    { tag: [tags.number, tags.atom], color: 'light-dark(#96420a, #ffbd80)' },
    { tag: tags.typeName, color: 'light-dark(#0a5f6b, #7fd8e4)' },
    { tag: [tags.function(tags.variableName), tags.propertyName], color: 'light-dark(#1450b0, #9cc2ff)' },
  ]),
);
