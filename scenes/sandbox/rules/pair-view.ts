import { html, nothing, type TemplateResult } from 'lit-html'
import type { Forecast, UnitView } from '../../../src/index.ts'
import { amount } from '../state/words.ts'
import { dropdown, type View } from '../widgets/controls.ts'
import { areFoes, type Pair, type Reading } from './pair.ts'

function figures(forecast: Forecast, side: 'attacker' | 'defender'): TemplateResult {
  const strikes = forecast[`${side}Strikes`]
  const isBarred = side === 'attacker' && !forecast.allowed
  const times = isBarred ? 'forbidden' : forecast.exchange ? 'by cards' : strikes === 0 ? 'none' : `×${amount(strikes)}`
  const first = side === 'defender' && forecast.defenderFirst && strikes > 0 ? ', first' : ''
  return html`<td data-figure="${side}Damage">${amount(forecast[`${side}Damage`])}</td>
    <td data-figure="${side}Hit">${amount(forecast[`${side}Hit`])}%</td>
    <td data-figure="${side}Crit">${amount(forecast[`${side}Crit`])}% <small>for ${amount(forecast[`${side}CritDamage`])}</small></td>
    <td data-figure="${side}Strikes"><small>${times}${first}</small></td>`
}

/** The forecast that stays in view while the rules are written. */
export function pairView(reading: Reading | null, choose: (pair: Pair) => void): View {
  if (!reading) return nothing
  const { attacker, defender, forecast, others } = reading
  const optionsOf = (units: readonly UnitView[]): { value: string; label: string }[] =>
    units.map(({ id, name }) => ({ value: id, label: name }))
  const foes = others.filter((unit) => areFoes(unit, attacker))
  return html`<table class="trial" aria-label="Forecast under these rules">
    <thead><tr><th>Forecast</th><th>Damage</th><th>Hit</th><th>Crit</th><th>Strikes</th></tr></thead>
    <tbody>
      <tr style="--side: var(--${attacker.team})"><th>${dropdown('Attacker', optionsOf(others), attacker.id, (id) => choose({ attacker: id, defender: defender.id }))}</th>${figures(forecast, 'attacker')}</tr>
      <tr style="--side: var(--${defender.team})"><th>${dropdown('Defender', optionsOf(foes), defender.id, (id) => choose({ attacker: attacker.id, defender: id }))}</th>${figures(forecast, 'defender')}</tr>
    </tbody>
  </table>`
}
