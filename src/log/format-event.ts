import type { Coordinates } from '../../components/definitions/vocabulary.ts'
import { isChapterEvent } from '../../components/events/chapter-events.ts'
import type { BattleEvent, EventOf, Trigger } from '../../components/events/events.ts'
import { phaseLine, refreshLine, regenLine, stickyLine, tickLine, turnLine } from './cadence-lines.ts'
import { chapterLine } from './chapter-lines.ts'
import { combatSentences } from './event-sentences.ts'
import { exchangeLines } from './exchange-lines.ts'
import { signed } from './sentences.ts'

function cell([x, y]: Coordinates): string {
  return `(${x},${y})`
}

function capital(word: string): string {
  return word[0].toUpperCase() + word.slice(1)
}

function aim({ target, at }: Trigger): string {
  return target !== undefined ? ` target=${target}` : at !== undefined ? ` at=${cell(at)}` : ''
}

function walk({ unit, from, to, path, seconds }: EventOf<'move' | 'approach'>): string {
  return `U=${unit} ${cell(from)} -> ${cell(to)} steps=${path.length} seconds=${seconds}`
}

function damageLine({ unit, cause, source, amount, hp }: EventOf<'damage'>): string {
  if (cause === 'effect') return `[Effect] U=${unit} effect=${source} damage=${amount} hp=${hp}`
  return cause === 'poison'
    ? `[Poison] U=${unit} damage=${amount} hp=${hp}`
    : `[DoT] Tick U=${unit} skill=${source} damage=${amount} hp=${hp}`
}

function healLine({ unit, cause, source, amount, hp }: EventOf<'heal'>): string {
  return cause === 'effect'
    ? `[Effect] U=${unit} effect=${source} healed=${amount} hp=${hp}`
    : `[HoT] Tick U=${unit} skill=${source} healed=${amount} hp=${hp}`
}

function combatLines(event: BattleEvent): string[] | undefined {
  return combatSentences(event, (id) => id)?.map((sentence) => `[Combat] ${sentence}`)
}

function buffLine({ change, kind, unit, source, stats, turns }: EventOf<'buff'>): string {
  if (change === 'expire') return `[Effect] Expire U=${unit} ${kind}=${source}`
  return `[Effect] Apply U=${unit} ${kind}=${source}${statChanges(stats)}${turns > 0 ? ` turns=${turns}` : ''}`
}

function statChanges(stats: EventOf<'buff'>['stats']): string {
  return Object.entries(stats)
    .map(([stat, amount]) => ` ${stat}${signed(amount)}`)
    .join('')
}

function gains({ stats, skills }: EventOf<'levelUp' | 'promote'>): string {
  return `${statChanges(stats)}${skills.length > 0 ? ` skills=${skills.join(',')}` : ''}`
}

function overTimeLine({ change, kind, unit, skill, amount, rounds }: EventOf<'overTime'>): string {
  const line = `[${kind === 'dot' ? 'DoT' : 'HoT'}] ${capital(change)} U=${unit} skill=${skill}`
  return change === 'apply' ? `${line} amount=${amount} rounds=${rounds}` : line
}

function reactionLine({ change, unit, skill, trigger }: EventOf<'reaction'>): string {
  return `[Reaction] ${capital(change)} U=${unit}${skill === undefined ? '' : ` skill=${skill}`} against=${trigger.unit}:${trigger.action}`
}

/** The log lines that an event gives: usually one, and none for `rewind`. */
export function formatEvent(event: BattleEvent): string[] {
  switch (event.type) {
    case 'phase':
      return [phaseLine(event)]
    case 'refresh':
      return [refreshLine(event)]
    case 'turn':
      return [turnLine(event)]
    case 'tick':
      return [tickLine(event)]
    case 'regen':
      return [regenLine(event)]
    case 'sticky':
      return [stickyLine(event)]
    case 'window':
      return [
        `[Window] ${capital(event.node)} U=${event.unit} ${event.node === 'begin' ? `Remain=${event.remain}` : `Prepaid=${event.prepaid}`}`,
      ]
    case 'arrive':
    case 'deploy':
      return [`[${capital(event.type)}] U=${event.unit} at=${cell(event.at)}`]
    case 'move':
      return [`[Move] ${walk(event)}`]
    case 'approach':
      return [`[Approach] ${walk(event)} target=${event.target}`]
    case 'blocked':
      return [`[Path] Blocked ${cell(event.at)} reason=${event.reason}`]
    case 'cutShort':
      return [
        `[Path] CutShort U=${event.unit} at=${cell(event.at)} goal=${cell(event.goal)}${event.by === undefined ? '' : ` by=${event.by}`}`,
      ]
    case 'sight':
      return [`[Sight] ${capital(event.change)} U=${event.unit} at=${cell(event.at)} side=${event.side}`]
    case 'declare':
      return [
        `[Declare] U=${event.action.unit} action=${event.action.action}${aim(event.action)} seconds=${event.action.seconds}`,
      ]
    case 'attack':
      return [`[Attack] U=${event.unit} target=${event.target} weapon=${event.weapon}`]
    case 'strike':
    case 'death':
      return combatLines(event) ?? []
    case 'damage':
      return combatLines(event) ?? [damageLine(event)]
    case 'heal':
      return event.cause === 'effect' ? [healLine(event)] : (combatLines(event) ?? [healLine(event)])
    case 'break':
      return [`[Break] U=${event.unit} weapon=${event.weapon}`]
    case 'equip':
      return [`[Equip] U=${event.unit} ${event.slot ?? 'weapon'}=${event.item}`]
    case 'item':
      return [`[Item] U=${event.unit} item=${event.item} target=${event.target}`]
    case 'skill':
      return [
        `[Skill] U=${event.unit} skill=${event.skill} at=${cell(event.at)} targets=${event.targets.join(',') || 'none'}`,
      ]
    case 'charge':
      return [`[FullRound] ${capital(event.change)} U=${event.unit} skill=${event.skill} due=T${event.duePhase}`]
    case 'reaction':
      return [reactionLine(event)]
    case 'push':
      return [`[Effect] U=${event.unit} effect=${event.source} pushed=(${event.from})->(${event.to})`]
    case 'gain':
      return [`[Effect] U=${event.unit} effect=${event.source} sp=${event.sp} energy=${event.energy}`]
    case 'anotherTurn':
      return [`[Effect] U=${event.unit} effect=${event.source} another turn`]
    case 'cancel':
      return [`[Cancel] U=${event.unit} action=${event.action} cause=${event.cause}`]
    case 'status':
      return [
        `[Status] ${capital(event.change)} U=${event.unit} status=${event.status}${event.turns > 0 ? ` turns=${event.turns}` : ''}`,
      ]
    case 'buff':
      return [buffLine(event)]
    case 'overTime':
      return [overTimeLine(event)]
    case 'exp':
      return [`[Exp] U=${event.unit} +${event.amount}`]
    case 'levelUp':
      return [`[LevelUp] U=${event.unit} level=${event.level}${gains(event)}`]
    case 'promote':
      return [`[Promote] U=${event.unit} ${event.from} -> ${event.to}${gains(event)}`]
    case 'settle':
      return [
        `[Settle] U=${event.unit} action=${event.action} used=${event.used} refunded=${event.refunded} energy=${event.energy} sp=${event.sp}`,
      ]
    case 'set':
      return [`[Set] ${event.path}=${JSON.stringify(event.value)}`]
    case 'result':
      return [`[Result] ${event.outcome} reason=${event.reason} rounds=${event.rounds}`]
    case 'rewind':
      return []
    default:
      return isChapterEvent(event) ? [chapterLine(event)] : exchangeLines(event)
  }
}
