// Events as a player reads them.

import type { Catalogue, Described, Scenario } from '../../components/definitions/scenario.ts'
import { isChapterEvent } from '../../components/events/chapter-events.ts'
import type { BattleEvent } from '../../components/events/events.ts'
import { sectionOfGear } from '../../systems/setup/loadout.ts'
import { chapterSentences } from './chapter-lines.ts'
import {
  attacksSentence,
  defeatedSentence,
  expSentence,
  gainSentences,
  healsSentence,
  levelSentence,
  statChangeSentence,
  statusSentence,
  strikeSentences,
  usesSentence,
} from './sentences.ts'

/** Gives the name to show for a unit's id. */
export type Namer = (id: string) => string

const RESULTS = { victory: 'Victory', defeat: 'Defeat', draw: 'The battle is a draw' } as const

/** The sentences for a strike, a skill's damage, a heal by someone or a death, which a battle's own log has too. */
export function combatSentences(event: BattleEvent, nameOf: Namer): string[] | null {
  switch (event.type) {
    case 'strike':
      return strikeSentences(nameOf(event.unit), nameOf(event.target), event.hit, event.crit, event.damage)
    case 'damage':
      if (event.cause !== 'skill' || event.by === undefined) return null
      return [attacksSentence(nameOf(event.by), nameOf(event.unit), event.amount)]
    case 'heal':
      return event.by === undefined ? null : [healsSentence(nameOf(event.by), nameOf(event.unit), event.amount)]
    case 'death':
      return [defeatedSentence(nameOf(event.unit))]
    default:
      return null
  }
}

/** What a player would want to be told of an event. The bookkeeping of rounds gives nothing. */
export function eventSentences(event: BattleEvent, nameOf: Namer, scenario: Scenario): string[] {
  const combat = combatSentences(event, nameOf)
  if (combat !== null) return combat
  const title = (catalogue: Catalogue<Described>, id: string): string => catalogue[id]?.name ?? id
  const gear = (id: string): string => title(scenario[sectionOfGear(scenario, id)], id)
  const skill = (id: string): string => title(scenario.skills, id)
  if (isChapterEvent(event)) return chapterSentences(event, nameOf, gear)
  const unit = 'unit' in event ? nameOf(event.unit) : ''
  switch (event.type) {
    case 'damage':
      return [`${unit} takes ${event.amount} damage from ${event.cause === 'dot' ? skill(event.source) : event.source}`]
    case 'heal':
      return [`${unit} regains ${event.amount} HP from ${skill(event.source)}`]
    case 'move':
    case 'approach':
      return [`${unit} moves to (${event.to})`]
    case 'cutShort':
      return event.by === undefined ? [] : [`${unit} is stopped by ${nameOf(event.by)}`]
    case 'sight':
      return [event.change === 'spot' ? `${unit} is spotted at (${event.at})` : `${unit} slips out of sight`]
    case 'arrive':
      return [`${unit} arrives at (${event.at})`]
    case 'skill':
      return [usesSentence(unit, skill(event.skill))]
    case 'item':
      return [usesSentence(unit, gear(event.item))]
    case 'equip':
      return [`${unit} ${event.slot ? 'puts on' : 'equips'} ${gear(event.item)}`]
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
    case 'levelUp':
      return [levelSentence(unit, event.level), ...gainSentences(unit, event.stats, event.skills.map(skill))]
    case 'promote':
      return [
        `${unit} is promoted to ${title(scenario.classes, event.to)}`,
        ...gainSentences(unit, event.stats, event.skills.map(skill)),
      ]
    case 'turn':
      return event.node === 'end' ? [`${unit}'s turn ends`] : []
    case 'result':
      return [RESULTS[event.outcome]]
    default:
      return []
  }
}
