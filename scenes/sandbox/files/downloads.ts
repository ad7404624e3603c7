import { minimalScenario, type Scenario } from '../../../src/index.ts'
import type { Sandbox } from '../state/sandbox.ts'

/** A list of numbers, such as a cell, that JSON.stringify has spread over several lines. */
const SPREAD_NUMBERS = /\[\n\s+(-?\d+),\n\s+(-?\d+)\n\s+\]/g

export function fileNameOf(scenario: Scenario, extension: string): string {
  const name =
    scenario.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'scenario'
  return `${name}.${extension}`
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content]))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export function scenarioText(scenario: Scenario): string {
  return `${JSON.stringify(minimalScenario(scenario), null, 2).replace(SPREAD_NUMBERS, '[$1, $2]')}\n`
}

export function downloadScenario({ scenario }: Sandbox): void {
  download(fileNameOf(scenario, 'json'), scenarioText(scenario))
}

export function downloadSave(sandbox: Sandbox): void {
  download(fileNameOf(sandbox.scenario, 'save'), new Uint8Array(sandbox.battle.save()))
}

export function downloadLog(sandbox: Sandbox): void {
  download(
    fileNameOf(sandbox.scenario, 'log'),
    sandbox.document.fight.match.journal.lines.map((line) => `${line.text}\n`).join(''),
  )
}
