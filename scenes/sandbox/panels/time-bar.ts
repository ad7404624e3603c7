import { html, type TemplateResult } from 'lit-html'
import type { UnitView } from '../../../src/index.ts'

/** With more seconds than this, the bar has no notch for each. */
const MOST_NOTCHES = 24

export interface TimeShares {
  readonly prepaid: number
  readonly spent: number
  readonly left: number
}

/** Before its window a unit has all its time, less what reactions have taken in advance. */
export function timeOf({ window, turnTime, prepaid, remain }: UnitView, prepaidAtOpening: number): TimeShares {
  if (window === 'open' || window === 'closed') {
    const gone = Math.max(0, turnTime - remain)
    const paid = Math.min(prepaidAtOpening, gone)
    return { prepaid: paid, spent: gone - paid, left: remain }
  }
  return { prepaid: Math.min(prepaid, turnTime), spent: 0, left: Math.max(0, turnTime - prepaid) }
}

export function timeBar(unit: UnitView, prepaidAtOpening: number): TemplateResult {
  const { prepaid, spent, left } = timeOf(unit, prepaidAtOpening)
  const label = `${left} s left, ${spent} s spent, ${prepaid} s prepaid`
  const notches = unit.turnTime > MOST_NOTCHES ? 1 : unit.turnTime
  return html`<span class="bar time" role="img" aria-label=${label} title=${label} style="--notches:${notches}">
    <i class="left" style="flex:${left}"></i><i class="spent" style="flex:${spent}"></i><i class="prepaid" style="flex:${prepaid}"></i>
  </span>`
}
