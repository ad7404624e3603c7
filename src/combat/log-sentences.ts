// The combat log in words. Strikes, heals and deaths read as they do in a battle's own log.
import type { BattleEvent, EventOf } from '../../components/events.ts'
import type { Catalogue, Described, Scenario } from '../../components/scenario.ts'
import type { StatBlock } from '../../components/vocabulary.ts'
import { attacksSentence, defeatedSentence, healsSentence, strikeSentences } from '../log/sentences.ts'
import type { CombatRound, SkillChange } from '../shared/types.ts'

/** Gives the name to show for a unit's id. */
export type Namer = (id: string) => string

const RESULTS = { victory: 'Victory', defeat: 'Defeat', draw: 'The battle is a draw' } as const

function statChangeSentence(unit: string, stats: Partial<StatBlock>): string {
  const changes = Object.entries(stats).map(([stat, amount]) => `${stat} ${amount < 0 ? '' : '+'}${amount}`)
  return `${unit} gets ${changes.join(', ')}`
}

function statusSentence(unit: string, status: string, change: EventOf<'status'>['change']): string {
  if (change === 'wake') return `${unit} wakes up`
  const verb = change === 'apply' ? 'suffers' : change === 'resist' ? 'resists' : 'recovers from'
  return `${unit} ${verb} ${status}`
}

function changeSentence(unit: string, change: SkillChange): string {
  if ('stats' in change) return statChangeSentence(unit, change.stats)
  return statusSentence(unit, change.status, change.kind === 'status' ? 'apply' : 'resist')
}

export function expSentence(unit: string, amount: number): string {
  return `${unit} gains ${amount} EXP`
}

export function usesSentence(unit: string, what: string): string {
  return `${unit} uses ${what}`
}

/** One round of a `CombatResult`, between units of these names. */
export function roundSentences(round: CombatRound, unit: string, target: string): string[] {
  const changes = round.changes?.map((change) => changeSentence(target, change)) ?? []
  if (round.effect === 'none') return changes
  if (round.effect === 'healing') return [healsSentence(unit, target, round.damage), ...changes]
  const death = round.defenderHPAfter <= 0 ? [defeatedSentence(target)] : []
  return [...strikeSentences(unit, target, round.hit, round.crit, round.damage), ...death, ...changes]
}

/** What a player would want to be told of an event. The bookkeeping of rounds gives nothing. */
export function eventSentences(event: BattleEvent, nameOf: Namer, scenario: Scenario): string[] {
  const title = (catalogue: Catalogue<Described>, id: string): string => catalogue[id]?.name ?? id
  const gear = (id: string): string => title(id in scenario.items ? scenario.items : scenario.weapons, id)
  const skill = (id: string): string => title(scenario.skills, id)
  const unit = 'unit' in event ? nameOf(event.unit) : ''
  switch (event.type) {
    case 'strike':
      return strikeSentences(unit, nameOf(event.target), event.hit, event.crit, event.damage)
    case 'damage':
      if (event.cause === 'skill' && event.by) return [attacksSentence(nameOf(event.by), unit, event.amount)]
      return [`${unit} takes ${event.amount} damage from ${event.cause === 'dot' ? skill(event.source) : event.source}`]
    case 'heal':
      if (event.by) return [healsSentence(nameOf(event.by), unit, event.amount)]
      return [`${unit} regains ${event.amount} HP from ${skill(event.source)}`]
    case 'death':
      return [defeatedSentence(unit)]
    case 'move':
    case 'approach':
      return [`${unit} moves to (${event.to})`]
    case 'arrive':
      return [`${unit} arrives at (${event.at})`]
    case 'skill':
      return [usesSentence(unit, skill(event.skill))]
    case 'item':
      return [usesSentence(unit, gear(event.item))]
    case 'equip':
      return [`${unit} equips ${gear(event.item)}`]
    case 'break':
      return [`${unit}'s ${gear(event.weapon)} breaks`]
    case 'status':
      return [statusSentence(unit, event.status, event.change)]
    case 'buff':
      return [
        event.change === 'apply' ? statChangeSentence(unit, event.stats) : `${skill(event.source)} wears off ${unit}`,
      ]
    case 'charge':
      if (event.change === 'due') return []
      return [`${unit} ${event.change === 'begin' ? 'begins to charge' : 'loses its charge of'} ${skill(event.skill)}`]
    case 'cancel':
      return [`${unit}'s ${event.action in scenario.skills ? skill(event.action) : gear(event.action)} is cancelled`]
    case 'exp':
      return [expSentence(unit, event.amount)]
    case 'turn':
      return event.node === 'end' ? [`${unit}'s turn ends`] : []
    case 'result':
      return [RESULTS[event.outcome]]
    default:
      return []
  }
}
