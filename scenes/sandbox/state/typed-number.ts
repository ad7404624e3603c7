/** `1,000` and `12,500.5`, as the page writes them; but not `0,125`. */
const COMMA_THOUSANDS = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/
/** `1.000,5` and `1.000.000`. With one point and no comma, the point is a decimal one. */
const POINT_THOUSANDS = /^[-+]?[1-9]\d{0,2}((\.\d{3})+,\d*|(\.\d{3}){2,})$/
const SPACED_THOUSANDS = /(?<=\d)[\s'’_](?=\d{3}(?!\d))/g
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i

/** A number as people type it, with a decimal point or comma and marks between the thousands. Null if it is none. */
export function typedNumber(typed: string): number | null {
  const text = typed.normalize('NFKC').trim().replace('−', '-').replace(SPACED_THOUSANDS, '')
  const mark = COMMA_THOUSANDS.test(text) ? ',' : POINT_THOUSANDS.test(text) ? '.' : ''
  const plain = text.replaceAll(mark, '').replace(',', '.')
  return DECIMAL.test(plain) ? Number(plain) : null
}
