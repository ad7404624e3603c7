import { Stakes } from '../../components/definitions/cards.ts'
import { MAX_ENGAGEMENTS, MAX_PLAYS, MILLI, TENTHS } from '../../components/definitions/exchange-limits.ts'
import { SIDES } from '../../components/definitions/vocabulary.ts'
import { NO_CELL } from '../../components/state/board.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { EVEN, FARTHEST } from '../../systems/engagements/links.ts'
import { isOnMap } from './check-intent.ts'

type Bounds = readonly [min: number, max: number] | 'cell'

const COUNT: Bounds = [0, Infinity]
const FLAG: Bounds = [0, 1]
const TENTH_BITS: Bounds = [0, (2 << TENTHS) - 1]

/** By column. One that is left out may hold any number: it indexes nothing and bounds no loop. */
function boundsOf({ roster, scenario, rules, unit }: World): Readonly<Record<string, Bounds>> {
  const anyUnit: Bounds = [0, roster.count]
  const cards = rules.cards.length
  const knowledge = SIDES.flatMap((side): [string, Bounds][] => [
    [`fog.${side}.life`, [Life.Waiting, Life.Carried]],
    [`fog.${side}.cell`, 'cell'],
    [`fog.${side}.explored`, FLAG],
    [`ai.${side}.phaseCell`, 'cell'],
    [`ai.${side}.stood`, FLAG],
    [`ai.${side}.unsearched`, FLAG],
  ])
  return {
    'unit.life': [Life.Waiting, Life.Carried],
    ...Object.fromEntries(knowledge),
    'fog.sight': [0, scenario.map.width + scenario.map.height],
    'fog.lifted': [0, 0],
    'unit.cell': 'cell',
    'unit.hp': COUNT,
    'unit.energy': COUNT,
    'unit.sp': COUNT,
    'unit.beforeCut': COUNT,
    'unit.turnTime': COUNT,
    'unit.remain': COUNT,
    'unit.prepaid': COUNT,
    'unit.shownRate': [0, Number.MAX_VALUE],
    'unit.equipped': [-1, unit.slots - 1],
    'unit.spent': COUNT,
    'stickies.patch': [0, scenario.map.patches.length],
    'stickies.turns': COUNT,
    'growth.promotion': COUNT,
    'cooldowns.skill': [-1, rules.skills.length - 1],
    'cooldowns.seconds': COUNT,
    'cooldowns.chargeTarget': anyUnit,
    'cooldowns.chargeCell': 'cell',
    'cooldowns.chargeAction': COUNT,
    'effects.statusTurns': COUNT,
    'unit.moved': COUNT,
    'effects.ownBuffTurns': COUNT,
    'effects.lingering': FLAG,
    'effects.buffTurns': COUNT,
    'effects.debuffTurns': COUNT,
    'effects.dotRounds': COUNT,
    'effects.dotAmount': COUNT,
    'effects.dotCaster': anyUnit,
    'effects.hotRounds': COUNT,
    'effects.hotAmount': COUNT,
    'engagements.count': [0, MAX_ENGAGEMENTS],
    'engagements.foe': anyUnit,
    'engagements.range': [0, FARTHEST],
    'engagements.position': [-EVEN, EVEN],
    'engagements.control': [-EVEN, EVEN],
    'engagements.lastTarget': anyUnit,
    'engagements.staminaSpent': COUNT,
    'engagements.focusSpent': COUNT,
    'engagements.balanceLost': [0, MILLI],
    'seat.unit': anyUnit,
    'seat.committed': FLAG,
    'seat.stamina': COUNT,
    'seat.focus': COUNT,
    'seat.primary': anyUnit,
    'seat.held': [0, cards],
    'seat.plays': [0, MAX_PLAYS],
    'seat.busy': TENTH_BITS,
    'seat.shifts': TENTH_BITS,
    'seat.drawn': [0, cards],
    'timeline.card': [0, Math.max(0, cards - 1)],
    'timeline.start': [0, TENTHS - 1],
    'timeline.end': [0, TENTHS],
    'timeline.target': anyUnit,
    'timeline.stakes': [Stakes.Probing, Stakes.Reckless],
    'timeline.stamina': COUNT,
    'timeline.focus': COUNT,
    'ai.phaseCell': 'cell',
    'ai.stood': FLAG,
    'ai.obstacle': 'cell',
    // Below 0 are marks of the AI's own that name no unit.
    'ai.mark': [-Infinity, roster.count],
  }
}

export function faultInRanges(world: World): string | null {
  const table = boundsOf(world)
  for (const { name, data, stride, initial } of world.registry.columns) {
    const bounds = table[name]
    if (bounds === undefined) continue
    for (let at = 0; at < data.length; at++) {
      const value = data[at]
      const fits =
        bounds === 'cell' ? value === NO_CELL || isOnMap(world, value) : value >= bounds[0] && value <= bounds[1]
      // Row 0 of a unit's column is nobody's, and is read for "no target".
      const isNobody = at < stride && !name.startsWith('seat.') && !name.startsWith('timeline.')
      if (!fits || (isNobody && value !== initial))
        return `${name} cannot hold ${value} in row ${Math.floor(at / stride)}`
    }
  }
  return null
}
