import { html, nothing, type TemplateResult } from 'lit-html'
import type { Forecast, Odds, UnitView } from '../../../src/index.ts'
import { lookOf } from '../art/emblems.ts'
import { occupantOf } from '../play/orders.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { amount, nameIn, percent, place } from '../state/words.ts'
import { iconButton, type View } from '../widgets/controls.ts'
import { icon, token } from '../widgets/pictures.ts'
import { termList } from '../widgets/terms.ts'
import { hpLeft, outcomeChart } from './outcomes.ts'

type Measure = 'Damage' | 'Hit' | 'Crit'
const MEASURES: readonly Measure[] = ['Damage', 'Hit', 'Crit']
/** An exchange depends on the plans, so its odds are sampled; this many keep a slider smooth. */
const SAMPLES = 400

interface Reading {
  readonly attacker: UnitView
  readonly defender: UnitView
  readonly forecast: Forecast
  readonly odds: Odds | null
}

const readingOf: (sandbox: Sandbox) => Reading | null = remember(
  ({ revision, ui }: Sandbox) => [revision, ui.forecast?.attacker, ui.forecast?.defender],
  ({ ui, match }: Sandbox): Reading | null => {
    const { flow, view } = match
    if (!ui.forecast || !match.knows(ui.forecast.attacker) || !match.knows(ui.forecast.defender)) return null
    const [attacker, defender] = [view.unit(ui.forecast.attacker), view.unit(ui.forecast.defender)]
    if (!attacker.alive || !defender.alive) return null
    const options = flow.aim?.type === 'attack' ? { weapon: flow.aim.weapon } : {}
    const forecast = view.forecast(attacker.id, defender.id, options)
    const odds =
      forecast.weapon === null || !forecast.allowed
        ? null
        : view.odds(attacker.id, defender.id, { ...options, samples: SAMPLES })
    return { attacker, defender, forecast, odds }
  },
)

function fighter({ scenario }: Sandbox, unit: UnitView, weapon: string | null): TemplateResult {
  return html`<div class="fighter">
    ${token(lookOf(scenario, { ...unit, weapon }))}
    <div><b title=${unit.name}><span>${unit.name}</span> <small>${unit.hp} HP</small></b><small>${weapon === null ? 'Unarmed' : nameIn(scenario.weapons, weapon)}</small></div>
  </div>`
}

/** Beside a side's figure: how often it strikes, or what its crit takes. */
function aside(forecast: Forecast, side: 'attacker' | 'defender', measure: Measure): View {
  const [strikes, critDamage] = [forecast[`${side}Strikes`], forecast[`${side}CritDamage`]]
  if (measure === 'Damage' && strikes > 1 && !forecast.exchange)
    return html`<small title="Strikes ${amount(strikes)} times, if nobody falls first"> ×${amount(strikes)}</small>`
  if (measure !== 'Crit' || forecast[`${side}Crit`] === 0) return nothing
  return html`<small class="crit-damage" data-figure="${side}CritDamage" title="The damage of a crit"> for ${amount(critDamage)}</small>`
}

function measureRow(sandbox: Sandbox, forecast: Forecast, measure: Measure): TemplateResult {
  const sides = (['attacker', 'defender'] as const).map((side) => {
    const strikes = forecast[`${side}Strikes`] > 0 || forecast.exchange
    const total = `${amount(forecast[`${side}${measure}`])}${measure === 'Damage' ? '' : '%'}`
    const beside = strikes ? aside(forecast, side, measure) : nothing
    return {
      figure: html`<div><b data-figure="${side}${measure}">${strikes ? total : '–'}${measure === 'Damage' ? beside : nothing}</b>${measure === 'Crit' ? beside : nothing}</div>`,
      terms: strikes
        ? termList(sandbox, measure, forecast.terms[`${side}${measure}`], total)
        : html`<p>Cannot strike</p>`,
    }
  })
  return html`<details name="forecast-terms">
    <summary title="Show how it adds up">${sides[0].figure}<span>${measure}</span>${sides[1].figure}</summary>
    <div class="pair">${sides.map((side) => side.terms)}</div>
  </details>`
}

/** What the figures leave out. */
function remark({ scenario }: Sandbox, { defender, forecast }: Reading): View {
  if (forecast.weapon === null) return nothing
  if (forecast.allowed)
    return forecast.defenderFirst && forecast.defenderStrikes > 0
      ? html`<p class="remark">${defender.name} strikes first</p>`
      : nothing
  const { mayAttack } = scenario.rules.formulas
  const rule = typeof mayAttack === 'object' ? Object.values(mayAttack).join(' + ') : mayAttack
  return html`<p class="remark forbidden">
    ${icon('warning')} ${rule === true ? 'An effect forbids this attack.' : html`Forbidden. The rules require <code>${String(rule)}</code>`}
  </p>`
}

function outlook({ attacker, defender, odds }: Reading): View {
  if (!odds) return nothing
  const basis = odds.exact ? 'exact odds' : odds.exchange ? 'estimate, if the AI plans both' : 'estimate'
  return html`<h3>HP left <small>${basis}</small></h3>
    <div class="pair">
      ${outcomeChart(attacker.name, attacker.team, hpLeft(odds.outcomes, 'attackerHp'))}
      ${outcomeChart(defender.name, defender.team, hpLeft(odds.outcomes, 'defenderHp'))}
    </div>`
}

/** The forecast against a unit in one line, for the tip by the cursor. */
export function forecastLine(sandbox: Sandbox, defender: string | null): string {
  const reading = sandbox.ui.forecast?.defender === defender && readingOf(sandbox)
  if (!reading || reading.forecast.weapon === null) return ''
  const { attackerDamage, attackerStrikes, attackerHit, exchange, allowed } = reading.forecast
  if (!allowed) return ''
  if (exchange) return 'Opens a melee exchange'
  const kill = reading.odds?.kill
  return `${attackerDamage}${attackerStrikes === 1 ? '' : ` ×${attackerStrikes}`} damage · ${amount(attackerHit)}% hit${kill ? ` · kills ${percent(kill)}` : ''}`
}

function supposition({ match }: Sandbox, { forecast, defender }: Reading): string {
  return defender.at && !match.battle.sees(forecast.from, defender.at)
    ? 'if it had a line of sight'
    : 'if it were in range'
}

export function forecastPanel(sandbox: Sandbox): View {
  const { forecast: pair, cursor } = sandbox.ui
  const pointedAt = cursor && occupantOf(sandbox, cursor)
  // A friend under the pointer gets its card instead.
  if (!pair || (pointedAt !== null && pointedAt !== pair.defender)) return nothing
  const reading = readingOf(sandbox)
  if (!reading) return nothing
  const { attacker, defender, forecast } = reading
  const close = (): void => {
    sandbox.ui.forecast = null
    sandbox.redraw()
  }
  return html`<section class="forecast" aria-label="Forecast">
    <header>
      <h2>Forecast <small>${forecast.exchange ? 'bare strikes of an exchange' : forecast.inRange ? `from ${place(forecast.from)}` : supposition(sandbox, reading)}</small></h2>
      ${iconButton('close', 'Close the forecast', close)}
    </header>
    <div class="fighters">${fighter(sandbox, attacker, forecast.weapon)}${fighter(sandbox, defender, forecast.defenderWeapon)}</div>
    ${MEASURES.map((measure) => measureRow(sandbox, forecast, measure))}
    ${remark(sandbox, reading)}${outlook(reading)}
  </section>`
}
