import type { TemplateResult } from 'lit-html'
import { COMMANDERS, type SideName } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { titleOf } from '../state/words.ts'
import { dropdown } from '../widgets/controls.ts'

const OPTIONS = COMMANDERS.map((value) => ({ value, label: titleOf(value) }))

/** Who plays a side whenever the AI does, on the board and in every measurement. */
export function commanderMenu(sandbox: Sandbox, side: SideName): TemplateResult {
  const choose = (commander: string): boolean => sandbox.change(`commanders.${side}`, commander)
  return dropdown(`${titleOf(side)} commander`, OPTIONS, sandbox.scenario.commanders[side], choose)
}
