// The battle as a player reads it: the board's names, and none of the bookkeeping.
import { type BattleEvent, type EventOf, eventSentences, type Scenario } from '../../../src/index.ts'
import { amount, changesText, count, lowerTitleOf, nameIn, place, titleOf } from '../state/words.ts'

/** Gives a unit's name, and knows the scenario's. */
export interface Teller {
  readonly scenario: Scenario
  nameOf(id: string): string
}

const WHIFFS: Readonly<Record<EventOf<'whiff'>['cause'], string>> = {
  out_of_range: 'falls out of range',
  target_gone: 'finds its target fallen',
  weapon_broken: 'has no weapon left',
  condition_unmet: 'comes to nothing',
  outmanoeuvred: 'is foiled',
}

/** `tuning.critMultiplier` is "Crit multiplier", and `units.P1.stats.hp` "Ada: stats HP". */
function settingName(path: string, { scenario, nameOf }: Teller): string {
  const [section, id, ...field] = path.split('.')
  if (field.length === 0) return titleOf(id ?? section)
  const catalogue: unknown = Reflect.get(scenario, section)
  const owner = section === 'units' ? nameOf(id) : nameIn(Object(catalogue), id)
  return `${owner}: ${field.map(lowerTitleOf).join(' ')}`
}

/** Null where the library's own sentences serve. */
function ownSentences(event: BattleEvent, { scenario, nameOf }: Teller): string[] | null {
  const unit = 'unit' in event && event.unit !== undefined ? nameOf(event.unit) : ''
  const card = (id: string): string => nameIn(scenario.cards, id)
  const effect = (id: string): string => nameIn(scenario.rules.effects, id)
  switch (event.type) {
    case 'phase':
      return event.node === 'begin' ? [`Round ${event.round} · ${titleOf(event.side)} side`] : []
    case 'turn':
      return []
    case 'exp':
      return scenario.tuning.levelUps ? null : []
    case 'buff':
      if (event.change === 'expire') return null
      return [`${unit} gets ${changesText(event.stats)}${event.turns > 0 ? ` for ${count(event.turns, 'phase')}` : ''}`]
    case 'overTime':
      if (event.change === 'expire') return []
      return [
        `${unit} will ${event.kind === 'dot' ? 'lose' : 'regain'} ${event.amount} HP a round for ${count(event.rounds, 'round')}`,
      ]
    case 'sticky':
      return event.change === 'apply'
        ? [`${unit} moves at ×${amount(event.mult)} for ${count(event.turns, 'phase')}`]
        : []
    case 'push':
      return [`${effect(event.source)} moves ${unit} to ${place(event.to)}`]
    case 'gain':
      return [
        `${effect(event.source)} gives ${unit} ${changesText({ sp: event.sp, energy: event.energy }) || 'nothing'}`,
      ]
    case 'anotherTurn':
      return [`${effect(event.source)} gives ${unit} another turn`]
    case 'set':
      return [
        `${settingName(event.path, { scenario, nameOf })} is now ${typeof event.value === 'object' ? 'changed' : String(event.value)}`,
      ]
    case 'exchangeBegin':
      return [`${unit} opens an exchange with ${event.units.slice(1).map(nameOf).join(' and ')}`]
    case 'reveal':
      return event.timelines.map(
        ({ unit: id, plays }) =>
          `${nameOf(id)} plays ${
            plays
              .toSorted((a, b) => a.start - b.start)
              .map((play) => card(play.card))
              .join(', ') || 'nothing'
          }`,
      )
    case 'heldReaction':
      return [`${unit} answers with ${card(event.card)}`]
    case 'whiff':
      return [`${unit}'s ${card(event.card)} ${WHIFFS[event.cause]}`]
    default:
      return null
  }
}

export function storyOf(event: BattleEvent, teller: Teller): string[] {
  return ownSentences(event, teller) ?? eventSentences(event, teller.nameOf, teller.scenario)
}
