// The word or number that an event leaves in the air.
import type { BattleEvent, Scenario } from '../../../src/index.ts'
import { BRASS, HARM, HEALTH, PAPER } from '../art/palette.ts'
import { changesText, gearName, nameIn, titleOf } from '../state/words.ts'

const SPELL = '#e3c2ff'

export interface Caption {
  readonly unit: string
  readonly text: string
  readonly colour: string
  readonly size: number
}

export function captionOf(event: BattleEvent, scenario: Scenario): Caption | null {
  const say = (unit: string, text: string, colour: string, size: number = 15): Caption => ({ unit, text, colour, size })
  const effectName = (source: string): string =>
    nameIn({ ...scenario.rules.statuses, ...scenario.rules.effects }, source)
  switch (event.type) {
    case 'strike':
      if (!event.hit) return say(event.target, 'Miss', PAPER, 17)
      return event.crit
        ? say(event.target, `Crit −${event.damage}`, BRASS, 26)
        : say(event.target, `−${event.damage}`, HARM, 24)
    case 'damage':
    case 'heal': {
      const [figure, colour] = event.type === 'heal' ? [`+${event.amount}`, HEALTH] : [`−${event.amount}`, HARM]
      // Nothing else on the board says where an effect's HP came from.
      return event.cause === 'effect'
        ? say(event.unit, `${figure} ${effectName(event.source)}`, colour, 18)
        : say(event.unit, figure, colour, 24)
    }
    case 'push':
      return say(event.unit, effectName(event.source), SPELL)
    case 'gain':
      return say(event.unit, changesText({ sp: event.sp, energy: event.energy }), SPELL)
    case 'levelUp':
      return say(event.unit, `Level ${event.level}! ${changesText(event.stats)}`.trim(), BRASS)
    case 'promote':
      return say(event.unit, `${nameIn(scenario.classes, event.to)}!`, BRASS, 22)
    case 'anotherTurn':
      return say(event.unit, 'Another turn', BRASS)
    case 'buff':
      return event.change === 'apply' ? say(event.unit, changesText(event.stats), SPELL) : null
    case 'skill':
      return say(event.unit, nameIn(scenario.skills, event.skill), SPELL)
    case 'charge':
      return event.change === 'due'
        ? null
        : say(event.unit, event.change === 'begin' ? 'Charging' : 'Charge lost', SPELL)
    case 'item':
      return say(event.unit, gearName(scenario, event.item), PAPER)
    case 'give':
      return event.unit === undefined ? null : say(event.unit, `+ ${gearName(scenario, event.item)}`, BRASS)
    case 'team':
      return say(event.unit, event.to === 'enemy' ? 'Defects' : 'Joins', BRASS, 20)
    case 'trade':
    case 'rescue':
      return say(event.unit, titleOf(event.type), PAPER)
    case 'status':
      if (event.change === 'resist') return say(event.unit, 'Resisted', PAPER)
      return event.change === 'apply' ? say(event.unit, nameIn(scenario.rules.statuses, event.status), SPELL) : null
    case 'heldReaction':
      return say(event.unit, nameIn(scenario.cards, event.card), BRASS)
    case 'cutShort':
      return event.by === undefined ? null : say(event.unit, 'Stopped', BRASS, 18)
    case 'whiff':
      return say(event.unit, 'Whiff', PAPER)
    case 'cancel':
      return say(event.unit, 'Cancelled', PAPER)
    case 'break':
      return say(event.unit, 'Weapon breaks', BRASS)
    default:
      return null
  }
}
