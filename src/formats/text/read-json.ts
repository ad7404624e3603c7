import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser'
import type { TextFile } from './decode-text.ts'
import { errorAt, type Located, quote } from './places.ts'
import { buildTree, type TreeBuilder } from './tree-builder.ts'

const SYNTAX_ERRORS: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'this number is malformed',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon after the key',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the closing bracket',
  UnexpectedEndOfComment: 'this comment has no closing */',
  UnexpectedEndOfString: 'this text has no closing quote on its line',
  UnexpectedEndOfNumber: 'this number is unfinished',
  InvalidUnicode: 'in this text, \\u must be followed by four hexadecimal digits',
  InvalidEscapeCharacter: 'this text has a lone backslash; write \\\\, or / in a path',
  InvalidCharacter: 'this text holds a tab or another control character; write it as \\t or \\u0001',
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(file: TextFile): Located {
  return buildTree(file, (builder: TreeBuilder): void => {
    const onError = (code: ParseErrorCode, offset: number, length: number): never => {
      const message =
        SYNTAX_ERRORS[printParseErrorCode(code)] ?? describeStray(file.text.slice(offset, offset + length))
      throw errorAt(builder.placeOf(offset), `not valid JSON: ${message}`)
    }
    visit(
      file.text,
      {
        onObjectBegin: (offset: number): void => builder.begin({}, offset),
        onArrayBegin: (offset: number): void => builder.begin([], offset),
        onObjectProperty: (key: string, offset: number): void => builder.setKey(key, offset),
        onLiteralValue: (value: unknown, offset: number): void => builder.add(value, offset),
        onObjectEnd: (): void => builder.end(),
        onArrayEnd: (): void => builder.end(),
        onError,
      },
      { allowTrailingComma: true },
    )
  })
}

function describeStray(word: string): string {
  if (/^\s/.test(word)) return 'this is a no-break or other special space; type an ordinary one'
  if (/^['‘’“”„]/.test(word)) return 'keys and text take straight double quotes (")'
  if (word.startsWith('#')) return 'a comment starts with //'
  return `unexpected ${quote(word)}; keys and text go in double quotes, and the only bare words are true, false and null`
}
