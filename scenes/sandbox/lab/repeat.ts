// A study as a command line, and the file that it reads.

import { join, split } from 'shlex'
import { balanceCommand, type StudyOrigin } from '../../../src/index.ts'
import { fileNameOf, scenarioText } from '../files/downloads.ts'
import { scenarioOf } from '../state/draft.ts'
import { pluginFileOf } from '../state/plugins.ts'
import type { Asked } from './question.ts'

export function fileOf({ origin: { draft, save } }: Asked): {
  readonly name: string
  content(): string | Uint8Array<ArrayBuffer>
} {
  const scenario = scenarioOf(draft)
  return {
    name: fileNameOf(scenario, save ? 'save' : 'json'),
    content: () => (save ? new Uint8Array(save) : scenarioText(scenario)),
  }
}

/** The command line's words. `plugins` are the addresses that they are served at. */
export function wordsOf(asked: Asked, plugins: readonly string[]): StudyOrigin {
  const { name } = fileOf(asked)
  const files = plugins.map(pluginFileOf)
  const [, , , ...study] = split(balanceCommand(name, asked.options))
  return { scenario: [name, ...files.flatMap((file) => ['--plugin', file])], study }
}

export function commandOf({ scenario, study }: StudyOrigin): string {
  return join(['warclock', 'balance', ...scenario, ...study])
}
