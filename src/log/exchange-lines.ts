import type { ReactionTriggerName } from '../../components/definitions/cards.ts'
import type {
  Contender,
  ExchangeEventBody,
  FighterView,
  PlayView,
  TimelineView,
  WhiffCause,
} from '../../components/events/exchange-events.ts'

type Body<Type extends ExchangeEventBody['type']> = Extract<ExchangeEventBody, { readonly type: Type }>

const WHIFFS: Readonly<Record<WhiffCause, string>> = {
  out_of_range: 'out of range',
  target_gone: 'the target has fallen',
  weapon_broken: 'the weapon has broken',
  condition_unmet: 'its condition does not hold',
  outmanoeuvred: 'it did not win every contest',
}

const CAUSES: Readonly<Record<ReactionTriggerName, string>> = {
  attacked: 'attacked by',
  approached: 'approached by',
  retreated: 'it saw a retreat by',
  defended: 'it saw a defence by',
  played: 'it saw a play by',
  struck: 'struck by',
  missed: 'missed by',
  parried: 'it parried',
}

function figure(value: number): string {
  return String(Number(value.toFixed(3)))
}

function seconds(tenth: number): string {
  return (tenth / 10).toFixed(1)
}

function describePlay({ card, modifiers, stakes, target, start, end }: PlayView): string {
  const name = [card, ...modifiers].join('+') + (stakes === 'guarded' ? '' : `(${stakes})`)
  return `${seconds(start)}-${seconds(end)} ${name}${target === null ? '' : `>${target}`}`
}

function describePlan({ unit, plays, held }: TimelineView): string {
  const parts = [...plays].sort((a, b) => a.start - b.start).map(describePlay)
  if (held !== null) parts.push(`holds ${held}`)
  return `[Plan] U=${unit} ${parts.join(', ') || 'nothing'}`
}

function describeRanges({ unit, engagements }: FighterView): string[] {
  return engagements.map(
    ({ target, range, position, control }) =>
      `[Exchange] ${unit}-${target} range=${range} position=${figure(position)} control=${figure(control)}`,
  )
}

function describeContender({ unit, card, score }: Contender): string {
  return `${unit} ${card ?? 'still'} ${figure(score)}`
}

function describeLanding({ target, range, hitTerms, damageScale }: Body<'land'>): string {
  const terms = hitTerms.map(({ name, value }) => `${name} ${value > 0 ? '+' : ''}${figure(value)}`)
  const hit = hitTerms.reduce((sum, { value }) => sum + value, 0)
  const chance = terms.length === 0 ? '' : ` hit=${figure(hit)} (${terms.join(', ')})`
  return `at ${target} range=${range} damage=x${figure(damageScale)}${chance}`
}

function describeOutcome(event: Extract<ExchangeEventBody, { readonly card: string }>): string {
  switch (event.type) {
    case 'heldReaction':
      return `fires at ${seconds(event.play.start)}-${seconds(event.play.end)}: ${CAUSES[event.trigger]} ${event.target}`
    case 'range':
      return `range to ${event.target} ${event.from} -> ${event.to}`
    case 'advantage': {
      const link = event.axis === 'position' || event.axis === 'control' ? 'against' : 'of'
      return `${event.axis} ${link} ${event.target} ${figure(event.from)} -> ${figure(event.to)}`
    }
    case 'face':
      return `primary -> ${event.target}`
    case 'whiff':
      if (event.cause === 'outmanoeuvred') return `fails against ${event.target}: ${WHIFFS[event.cause]}`
      return `whiffs${event.target === null ? '' : ` at ${event.target}`}: ${WHIFFS[event.cause]}`
    case 'land':
      return describeLanding(event)
  }
}

export function exchangeLines(event: ExchangeEventBody): string[] {
  switch (event.type) {
    case 'exchangeBegin':
      return [`[Exchange] Begin U=${event.unit} against=${event.units.slice(1).join(',')}`]
    case 'reveal':
      return [...describeRanges(event.timelines[0]), ...event.timelines.map(describePlan)]
    case 'contest': {
      const result = event.winner === null ? 'stalemate' : `${event.winner} wins`
      return [
        `[Tenth] ${seconds(event.tenth)} contest ${event.contenders.map(describeContender).join(' vs ')}: ${result}`,
      ]
    }
    case 'exchangeEnd': {
      const fighters = event.fighters.map(
        ({ unit, stamina, focus, balance }) =>
          `${unit} stamina=${figure(stamina)} focus=${figure(focus)} balance=${figure(balance)}`,
      )
      return [`[Exchange] End ${fighters.join(', ')}`]
    }
    default:
      return [`[Tenth] ${seconds(event.tenth)} U=${event.unit} ${event.card} ${describeOutcome(event)}`]
  }
}
