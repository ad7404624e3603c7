// One unit against one foe, from the engine's forecast and odds.
import type { Battle, Forecast, ForecastOptions, Odds, SideView } from '../../../src/index.ts'

/** An exchange depends on the plans, so its odds are sampled. */
export const SAMPLES = 400

export interface Matchup {
  readonly weapon: string
  readonly distance: number
  /** Of one strike; in an exchange, of a bare one. */
  readonly damage: number
  readonly strikes: number
  /** From 0 to 1, as are the other chances. */
  readonly hit: number
  /** The HP that the foe has, and those that each loses in one attack, on average. */
  readonly foeHp: number
  readonly dealt: number
  readonly taken: number
  readonly kill: number
  readonly death: number
  /** At one attack a round. Infinite if it can do no harm. */
  readonly rounds: number
  readonly isExchange: boolean
  readonly isExact: boolean
}

/** Why there is no attack to speak of. */
export type NoMatchup = 'unarmed' | 'forbidden' | 'unreachable'

/** The mean number of attacks that take `hp`, if each has the chances of the first. */
export function attacksToKill(
  hp: number,
  outcomes: readonly Pick<Odds['outcomes'][number], 'defenderHp' | 'p'>[],
): number {
  const harms = new Map<number, number>()
  for (const { defenderHp, p } of outcomes)
    if (defenderHp < hp) harms.set(hp - defenderHp, (harms.get(hp - defenderHp) ?? 0) + p)
  const harmful = [...harms.values()].reduce((sum, p) => sum + p, 0)
  if (harmful === 0) return Number.POSITIVE_INFINITY
  const needed = new Float64Array(hp + 1)
  for (let left = 1; left <= hp; left++) {
    let later = 0
    for (const [harm, p] of harms) later += p * needed[Math.max(0, left - harm)]
    needed[left] = (1 + later) / harmful
  }
  return needed[hp]
}

function harmOf(forecast: Forecast, side: 'attacker' | 'defender'): number {
  return forecast[`${side}Damage`] * forecast[`${side}Hit`] * forecast[`${side}Strikes`]
}

/** Of the `ways` to make the attack, it takes the one that does most harm, and then the one that draws least. */
export function matchupOf(
  view: Battle | SideView,
  attacker: string,
  defender: string,
  ways: readonly ForecastOptions[] = [{}],
): Matchup | NoMatchup {
  const tried = ways.map((way) => ({ way, forecast: view.forecast(attacker, defender, way) }))
  if (tried[0].forecast.weapon === null) return 'unarmed'
  const reaching = tried.filter(({ forecast }) => forecast.inRange)
  const best = reaching
    .filter(({ forecast }) => forecast.allowed)
    .sort(
      ({ forecast: a }, { forecast: b }) =>
        harmOf(b, 'attacker') - harmOf(a, 'attacker') || harmOf(a, 'defender') - harmOf(b, 'defender'),
    )
    .at(0)
  if (!best) return reaching.length > 0 ? 'forbidden' : 'unreachable'
  const { way, forecast } = best
  const odds = view.odds(attacker, defender, { ...way, samples: SAMPLES })
  const [own, foe] = [view.unit(attacker), view.unit(defender)]
  return {
    weapon: forecast.weapon ?? '',
    distance: view.distance(forecast.from, way.defenderAt ?? foe.at ?? forecast.from),
    damage: forecast.attackerDamage,
    strikes: forecast.attackerStrikes,
    hit: forecast.attackerHit / 100,
    foeHp: foe.hp,
    dealt: foe.hp - odds.expected.defenderHp,
    taken: own.hp - odds.expected.attackerHp,
    kill: odds.kill,
    death: odds.death,
    rounds: attacksToKill(foe.hp, odds.outcomes),
    isExchange: odds.exchange,
    isExact: odds.exact,
  }
}
