import { strToU8, zipSync } from 'fflate';

const XMLNS = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** An XLSX file as Excel lays one out, with shared strings. A `Date` is a number with a date's style. */
export function workbook(sheets) {
  const strings = [];
  function cellOf(value, place) {
    if (value === null) return '';
    if (value instanceof Date) return `<c r="${place}" s="1"><v>${value.getTime() / 864e5 + 25569}</v></c>`;
    if (value.error) return `<c r="${place}" t="e"><f>1/0</f><v>${value.error}</v></c>`;
    if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
    if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
    return `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  }
  const rowOf = (row, at) =>
    `<row r="${at + 1}">${row.map((value, column) => cellOf(value, 'ABCDEFGH'[column] + (at + 1))).join('')}</row>`;
  const all = Object.entries(sheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const relations = (list) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${list.join('')}</Relationships>`;
  const parts = {
    '[Content_Types].xml':
      '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>',
    '_rels/.rels': relations([relation('r', 'officeDocument', 'xl/workbook.xml')]),
    ...Object.fromEntries(
      all.map(([, rows], at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet ${XMLNS}><sheetData>${rows.map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook ${XMLNS} xmlns:r="${RELATIONS}"><sheets>${all.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...all.map((_, at) => relation(`s${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`)),
      relation('t', 'sharedStrings', 'sharedStrings.xml'),
      relation('y', 'styles', 'styles.xml'),
    ]),
    'xl/styles.xml': `<styleSheet ${XMLNS}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst ${XMLNS}>${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join('')}</sst>`,
  };
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [
        name,
        strToU8(`<?xml version="1.0" encoding="UTF-8"?>${xml}`),
      ]),
    ),
  );
}
