// warclock/report: a study's findings as text, a spreadsheet or HTML. It runs anywhere, and is apart for its charts' weight.
export { balanceCsv } from './csv.ts'
export { changesText } from './format.ts'
export { balanceAnswerHtml, balanceHtml, balancePointHtml } from './html.ts'
export { balanceText } from './text.ts'
