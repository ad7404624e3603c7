// What the strikes already on a timeline would do, and how the whole plan could end.
import { html, nothing, type TemplateResult } from 'lit-html'
import type { Odds, StrikePreview } from '../../../src/index.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, nameIn, percent } from '../state/words.ts'
import type { View } from '../widgets/controls.ts'
import type { Planner } from './planner.ts'

const SAMPLES = 200

/** By the index of the play. Each is taken off a copy of the plan and previewed again, so that the other plays count. */
export const plannedStrikes: (planner: Planner) => ReadonlyMap<number, readonly StrikePreview[]> = remember(
  ({ sandbox, unit }: Planner) => [sandbox.revision, unit],
  ({ battle, unit }: Planner): ReadonlyMap<number, readonly StrikePreview[]> => {
    const strikes = new Map<number, readonly StrikePreview[]>()
    if (unit === null) return strikes
    for (const { index, card, target, start, modifiers, stakes } of battle.exchange(unit).plays) {
      if (!battle.scenario.cards[card].effects.some(({ type }) => type === 'strike')) continue
      const copy = battle.clone()
      copy.submit({ type: 'withdraw', unit, index })
      strikes.set(
        index,
        copy.previewPlay(unit, { card, start, modifiers, stakes, target: target ?? undefined }).strikes,
      )
    }
    return strikes
  },
)

/** Null for a unit that the battle's odds can't take as it is planned. */
const oddsOfPlan: (planner: Planner) => Odds | null = remember(
  ({ sandbox, unit }: Planner) => [sandbox.revision, unit],
  ({ sandbox: { match }, battle, unit }: Planner): Odds | null => {
    const { unit: attacker, target } = battle.waitingFor?.trigger ?? {}
    if (unit === null || attacker === undefined || target === undefined) return null
    if (unit !== attacker && unit !== target) return null
    const { plays, held, primary } = battle.exchange(unit)
    const plan = { plays, held, primary }
    try {
      return match.known.odds(attacker, target, { samples: SAMPLES, [unit === attacker ? 'plays' : 'against']: plan })
    } catch (error) {
      if (error instanceof RangeError) return null
      throw error
    }
  },
)

export function strikeWords({ match }: Sandbox, { target, damage, hit, crit }: StrikePreview): string {
  return `${match.tableau.nameOf(target)}: ${damage} damage, ${amount(hit)}% hit, ${amount(crit)}% crit`
}

function outlook(planner: Planner): View {
  const odds = oddsOfPlan(planner)
  const { unit = '', target = '' } = planner.battle.waitingFor?.trigger ?? {}
  if (!odds) return nothing
  const fate = (id: string, hp: number, death: number): TemplateResult => {
    const { name, hp: now } = planner.battle.unit(id)
    return html`<p>${name}: ${now} → about ${Math.round(hp)} HP${death > 0 ? `, falls ${percent(death)}` : ''}</p>`
  }
  return html`<p class="about">If the AI plans the other side:</p>
    ${fate(target, odds.expected.defenderHp, odds.kill)}${fate(unit, odds.expected.attackerHp, odds.death)}`
}

export function planForecast(planner: Planner, unit: string): TemplateResult {
  const { battle, sandbox } = planner
  const lines = battle.exchange(unit).plays.flatMap(({ index, card }) => {
    const name = nameIn(battle.scenario.cards, card)
    return (plannedStrikes(planner).get(index) ?? []).map((strike) => `${name} at ${strikeWords(sandbox, strike)}`)
  })
  return html`<h3>Forecast <small>${lines.length > 0 ? 'before any guard' : 'no strike planned'}</small></h3>
    ${lines.map((line) => html`<p class="effect">${line}</p>`)}${outlook(planner)}`
}
