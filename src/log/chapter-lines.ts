import type { ChapterEventBody } from '../../components/events/chapter-events.ts'

/** The fields that have a value, as ` name=value`. */
function fields(named: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(named)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}=${value}`))
    .join('')
}

export function chapterLine(event: ChapterEventBody): string {
  switch (event.type) {
    case 'happen':
      return `[Event] events.${event.index}${fields({ on: event.on, U: event.unit, name: event.name })}`
    case 'say':
      return `[Say] ${event.speaker === undefined ? '' : `${event.speaker}: `}${event.text}`
    case 'flag':
      return `[Flag] ${event.name}=${event.value}`
    case 'terrain':
      return `[Terrain] at=(${event.at}) ${event.from} -> ${event.to}`
    case 'team':
      return `[Team] U=${event.unit} ${event.from} -> ${event.to}`
    case 'give':
      return `[Give]${fields({ U: event.unit, item: event.item, from: event.from })}${event.unit === undefined ? ' lost: nobody has room' : ''}`
    case 'eventSet':
      return `[Set] ${event.path}=${JSON.stringify(event.value)}${event.made ? '' : ' refused: it clashes with another change'}`
    case 'trade':
      return `[Trade]${fields({ U: event.unit, target: event.target, give: event.give, take: event.take })}`
    case 'rescue':
      return `[Rescue] U=${event.unit} target=${event.target}`
    case 'drop':
      return `[Drop] U=${event.unit} target=${event.target} at=(${event.at})`
    case 'visit':
      return `[Visit] U=${event.unit} at=(${event.at})${fields({ opens: event.opens, key: event.key })}`
    case 'talk':
      return `[Talk] U=${event.unit} target=${event.target}`
  }
}

const JOINS = { player: "the player's side", ally: 'the allies', enemy: 'the enemy' } as const

/** As a player reads it. The two functions give the names of a unit and of a piece of gear. */
export function chapterSentences(
  event: ChapterEventBody,
  nameOf: (id: string) => string,
  gear: (id: string) => string,
): string[] {
  switch (event.type) {
    case 'say':
      return [event.speaker === undefined ? event.text : `${nameOf(event.speaker)}: ${event.text}`]
    case 'terrain':
      return event.from === 'door' ? [] : [`The ${event.from} at (${event.at}) turns to ${event.to}`]
    case 'team':
      return [`${nameOf(event.unit)} joins ${JOINS[event.to]}`]
    case 'give':
      if (event.unit === undefined) return [`${gear(event.item)} is lost, as nobody has room for it`]
      return [
        `${nameOf(event.unit)} gets ${gear(event.item)}${event.from === undefined ? '' : ` from ${nameOf(event.from)}`}`,
      ]
    case 'trade':
      return [
        ...(event.give === undefined
          ? []
          : [`${nameOf(event.unit)} gives ${gear(event.give)} to ${nameOf(event.target)}`]),
        ...(event.take === undefined
          ? []
          : [`${nameOf(event.unit)} takes ${gear(event.take)} from ${nameOf(event.target)}`]),
      ]
    case 'rescue':
      return [`${nameOf(event.unit)} rescues ${nameOf(event.target)}`]
    case 'drop':
      return [`${nameOf(event.unit)} drops ${nameOf(event.target)} at (${event.at})`]
    case 'visit': {
      const deed = event.opens === undefined ? 'visits' : `opens the ${event.opens} at`
      return [`${nameOf(event.unit)} ${deed} (${event.at})${event.key === undefined ? '' : ` with ${gear(event.key)}`}`]
    }
    case 'talk':
      return [`${nameOf(event.unit)} talks to ${nameOf(event.target)}`]
    default:
      return []
  }
}
