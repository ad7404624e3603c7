// Lays arbitrary events, doors, chests and drops over an arbitrary scenario.
import fc from 'fast-check'
import { OCCASIONS } from '../../components/definitions/chapter.ts'
import { TEAMS } from '../../components/definitions/vocabulary.ts'
import { int, oneOf, rarely } from './catalogues.ts'

interface Small {
  map: { rows: string[] }
  units: { id: string; at: number[]; arrives?: object; inventory?: string[] }[]
  tuning?: object
}

const GEAR = ['w0', 'w1', 'i0', 'doorKey', 'lockpick', 'healingDraught', 'ironSword']
const KINDS =
  'arrive arrive terrain terrain give give team team set set flag flag say win lose damage heal status buff push refresh'
const WITH_FOE = OCCASIONS.filter((on) => !['round', 'enter', 'visit', 'moved', 'phaseBegin', 'phaseEnd'].includes(on))

const action = fc.record({
  type: oneOf(KINDS.split(' ')),
  unit: int(0, 99),
  place: int(0, 63),
  pick: int(0, 99),
  named: fc.boolean(),
})

const event = fc.record({
  on: fc.oneof(oneOf(['round', 'enter', 'visit', 'talk', 'death']), oneOf(OCCASIONS)),
  unit: rarely(3, int(0, 99)),
  target: int(0, 99),
  places: fc.array(int(0, 63), { minLength: 1, maxLength: 8 }),
  round: rarely(2, int(1, 3)),
  if: rarely(3, oneOf(['flags.n < 3', '!flags.n', 'round % 2'])),
  chance: rarely(5, fc.constant(50)),
  once: fc.boolean(),
  do: fc.array(action, { minLength: 1, maxLength: 3 }),
})

const chapter = fc.record({
  events: fc.array(event, { maxLength: 8, size: 'max' }),
  locks: fc.array(fc.record({ place: int(0, 63), door: fc.boolean(), requiresKey: fc.boolean(), item: oneOf(GEAR) }), {
    maxLength: 3,
  }),
  drops: fc.array(fc.tuple(int(0, 99), oneOf(GEAR)), { maxLength: 3 }),
  keys: fc.array(int(0, 99), { maxLength: 3 }),
  waiting: fc.array(int(0, 99), { maxLength: 2 }),
  trade: fc.boolean(),
  rescue: fc.boolean(),
  readsFlag: fc.boolean(),
})

type Chapter = typeof chapter extends fc.Arbitrary<infer Value> ? Value : never

function lay(
  base: Small & { rules?: { formulas?: object } },
  { events, locks, drops, keys, waiting, readsFlag, ...allowed }: Chapter,
) {
  const [width, height] = [base.map.rows[0].length, base.map.rows.length]
  const cellOf = (place: number) => [place % width, Math.floor(place / width) % height]
  const isOneOf = (picks: number[], index: number) => picks.some((pick) => pick % base.units.length === index)
  const units = base.units.map((unit, index) => ({
    ...unit,
    ...(index > 1 && isOneOf(waiting, index) && { arrives: { event: true } }),
    ...(isOneOf(keys, index) && { inventory: ['lockpick'] }),
    drops: drops.flatMap(([pick, item]) => (isOneOf([pick], index) ? [item] : [])),
  }))
  const who = (pick: number) => units[pick % units.length].id
  const late = units.filter(({ arrives }) => arrives !== undefined)
  const actionOf = ({ type, unit, place, pick, named }: Chapter['events'][0]['do'][0], lacksSelf: boolean) => {
    const choose = <Value>(values: readonly Value[]) => values[pick % values.length]
    const whom = named || lacksSelf ? { unit: who(unit) } : {}
    const [path, value] = choose<[string, unknown]>([
      [`units.${who(unit)}.ai`, choose(['idle', 'aggressive', 'defensive', 'boss'])],
      [`units.${who(unit)}.stats.hp`, 8 + (pick % 30)],
      ['weather', 'rain'],
      ['tuning.attackSeconds', pick % 4],
      ['terrain.forest.movementCost.foot', 1 + (pick % 3)],
    ])
    const made: Record<string, object | false> = {
      arrive: late.length > 0 && { unit: late[unit % late.length].id },
      terrain: { at: cellOf(place), to: choose(['water', 'plains', 'forest', 'wall']) },
      give: { item: choose(GEAR), ...whom },
      team: { to: choose(TEAMS), ...whom },
      set: { path, value },
      say: { text: 'Hello', ...whom },
      win: pick < 20 && {},
      lose: pick < 20 && {},
      damage: { amount: pick % 20, ...whom },
      heal: { amount: 5, ...whom },
      status: { status: choose(['sleep', 'charm', 'poison']), ...whom },
      buff: { stats: { speed: 2 }, ...whom },
      push: !lacksSelf && whom,
      refresh: whom,
    }
    return made[type] ? { type, ...made[type] } : { type: 'flag', name: 'n', value: '(flags.n + 1) % 5' }
  }
  const written = events.map(({ on, unit, target, places, round, do: actions, ...rest }) => ({
    ...rest,
    on,
    unit: unit === undefined ? undefined : who(unit),
    ...((on === 'talk' || (target < 10 && WITH_FOE.includes(on))) && { target: who(target) }),
    ...(on === 'round' ? { round, side: target % 3 ? 'player' : 'enemy' } : {}),
    ...((on === 'enter' || on === 'visit') && { at: places.map(cellOf) }),
    do: actions.map((each) => actionOf(each, on === 'round' && unit === undefined)),
  }))
  const free = [...new Map(locks.map((lock) => [String(cellOf(lock.place)), lock])).values()].filter(
    ({ place }) => !units.some(({ at }) => String(at) === String(cellOf(place))),
  )
  const map = {
    ...base.map,
    doors: free.flatMap(({ door, place, requiresKey }) => (door ? [{ at: cellOf(place), requiresKey }] : [])),
    chests: free.flatMap(({ door, place, ...rest }) => (door ? [] : [{ at: cellOf(place), ...rest }])),
  }
  const declared = { on: 'round', round: 2, do: [{ type: 'flag', name: 'n' }] }
  const formulas = { ...base.rules?.formulas, ...(readsFlag && { crit: 'flags.n * 10' }) }
  const tuning = { ...base.tuning, ...allowed }
  return JSON.parse(
    JSON.stringify({ ...base, map, units, events: [...written, declared], tuning, rules: { ...base.rules, formulas } }),
  ) as object
}

export function withChapter(scenario: fc.Arbitrary<object>): fc.Arbitrary<object> {
  return fc.tuple(scenario, chapter).map(([base, parts]) => lay(base as Small, parts))
}
