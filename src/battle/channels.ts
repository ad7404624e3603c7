import { CHAPTER_EVENT_TYPES, type ChapterEventBody } from '../../components/events/chapter-events.ts'
import type { BattleEvent, EventOf, EventType } from '../../components/events/events.ts'
import { EXCHANGE_EVENT_TYPES, type ExchangeEventBody } from '../../components/events/exchange-events.ts'
import type { EventSink, World } from '../../components/world.ts'
import { formatEvent } from '../log/format-event.ts'
import { suggest } from '../scenario/index.ts'

/** Moving and attacking never share a channel: an approach is heard on `attack` alone. */
export interface Channels {
  /** Each line of the log. */
  log: string
  /** Every event, in order. */
  event: BattleEvent
  move: EventOf<'move' | 'blocked'>
  attack: EventOf<'attack' | 'approach' | 'strike' | 'break' | ExchangeEventBody['type']>
}

/** What each channel carries. Every event type is also a channel of its own. */
export type ChannelMap = Channels & { [Type in Exclude<EventType, keyof Channels>]: EventOf<Type> }
export type Channel = keyof ChannelMap

const ATTACK_EVENTS: ReadonlySet<EventType> = new Set(['approach', 'strike', 'break', ...EXCHANGE_EVENT_TYPES])

// A record, so that the compiler insists on every event type.
const OWN_CHANNELS: Readonly<Record<Exclude<Channel, (ExchangeEventBody | ChapterEventBody)['type']>, true>> = {
  log: true,
  event: true,
  phase: true,
  refresh: true,
  tick: true,
  regen: true,
  arrive: true,
  deploy: true,
  turn: true,
  window: true,
  sticky: true,
  move: true,
  blocked: true,
  approach: true,
  cutShort: true,
  sight: true,
  declare: true,
  attack: true,
  strike: true,
  break: true,
  equip: true,
  item: true,
  skill: true,
  charge: true,
  reaction: true,
  cancel: true,
  damage: true,
  heal: true,
  status: true,
  buff: true,
  overTime: true,
  push: true,
  gain: true,
  anotherTurn: true,
  death: true,
  exp: true,
  levelUp: true,
  promote: true,
  settle: true,
  set: true,
  result: true,
  rewind: true,
}
const CHANNELS: readonly string[] = [...Object.keys(OWN_CHANNELS), ...EXCHANGE_EVENT_TYPES, ...CHAPTER_EVENT_TYPES]

/** A misspelt channel would otherwise just stay silent. */
function checkChannel(channel: string): void {
  if (CHANNELS.includes(channel)) return
  const near = suggest(String(channel), CHANNELS)
  throw new RangeError(
    `There is no channel called "${channel}". ${near ? `Did you mean "${near}"?` : `There are: ${CHANNELS.join(', ')}.`}`,
  )
}

type Listener = (payload: never) => void

/** Those who hear the battle's events, or what `tell` makes of each for one side. */
export class Listeners {
  private readonly tell: ((event: BattleEvent) => BattleEvent[]) | null
  /** Lists are replaced, never changed, so one can unsubscribe in the middle of a delivery. */
  private readonly listeners: Map<Channel, readonly Listener[]> = new Map()
  private readonly queue: BattleEvent[] = []
  private delivered: number = 0
  private delivering: boolean = false

  constructor(tell: ((event: BattleEvent) => BattleEvent[]) | null = null) {
    this.tell = tell
  }

  get isEmpty(): boolean {
    return this.listeners.size === 0
  }

  add<Name extends Channel>(channel: Name, listener: (payload: ChannelMap[Name]) => void): () => void {
    checkChannel(channel)
    const own = (payload: ChannelMap[Name]): void => listener(payload)
    this.listeners.set(channel, [...(this.listeners.get(channel) ?? []), own])
    return () => {
      const rest = this.listeners.get(channel)?.filter((other) => other !== own) ?? []
      if (rest.length > 0) this.listeners.set(channel, rest)
      else this.listeners.delete(channel)
    }
  }

  push(event: BattleEvent): void {
    if (this.isEmpty) return
    if (this.tell === null) this.queue.push(event)
    else this.queue.push(...this.tell(event))
  }

  flush(): void {
    if (this.delivering || this.queue.length === 0) return
    this.delivering = true
    try {
      while (this.delivered < this.queue.length) this.deliver(this.queue[this.delivered++])
      this.queue.length = this.delivered = 0
    } finally {
      this.delivering = false
    }
  }

  private deliver(event: BattleEvent): void {
    this.send('event', event)
    this.send(event.type, event)
    if (event.type === 'blocked') this.send('move', event)
    else if (ATTACK_EVENTS.has(event.type)) this.send('attack', event)
    if (this.listeners.has('log')) for (const line of formatEvent(event)) this.send('log', line)
  }

  private send(channel: Channel, payload: BattleEvent | string): void {
    // `deliver` pairs each channel with its payload as `ChannelMap` does.
    for (const listener of this.listeners.get(channel) ?? []) listener(payload as never)
  }
}

/** Delivers the events of a frame once it is over, so that a listener may ask the battle anything. */
export class Emitter implements EventSink {
  private readonly world: World
  /** The battle's own first. */
  private readonly audiences: Listeners[] = [new Listeners()]

  constructor(world: World) {
    this.world = world
  }

  on<Name extends Channel>(
    channel: Name,
    listener: (payload: ChannelMap[Name]) => void,
    audience: Listeners = this.audiences[0],
  ): () => void {
    const remove = audience.add(channel, listener)
    if (!this.audiences.includes(audience)) this.audiences.push(audience)
    this.world.events = this
    return () => {
      remove()
      if (this.audiences.every(({ isEmpty }) => isEmpty)) this.world.events = null
    }
  }

  push(event: BattleEvent): void {
    for (const audience of this.audiences) audience.push(event)
  }

  flush(): void {
    for (const audience of this.audiences) audience.flush()
  }
}
