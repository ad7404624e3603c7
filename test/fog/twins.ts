// Two battles that differ only in lurkers: foes whom the viewer has never seen. Their number, ids, places, kit and
// doings all differ, and so do the dice.
import fc from 'fast-check'
import { type Battle, type BattleEvent, type Command, createBattle, type SideName } from '../../src/index.ts'
import { SKILLS } from '../systems/action-kinds.ts'

const [WIDTH, HEIGHT] = [13, 6]
const CLASSES = ['warrior', 'knight', 'archer', 'mage', 'cleric', 'thief']
/** None of these rolls for each target, so a lurker in a blast doesn't shift the dice of others. */
const KNOWN_SKILLS = ['bolt', 'brace', 'mend', 'jab', 'foil', 'burst', 'meteor', 'quake']
const int = (min: number, max: number) => fc.integer({ min, max })
const cellIn = (left: number, right: number) => fc.tuple(int(left, right), int(0, HEIGHT - 1))

const unitIn = (left: number, right: number) =>
  fc.record({
    at: cellIn(left, right),
    class: fc.constantFrom(...CLASSES),
    skills: fc.uniqueArray(fc.constantFrom(...KNOWN_SKILLS), { maxLength: 2 }),
    inventory: fc.subarray(['ironBow', 'ironAxe']),
  })

const lurker = fc.tuple(unitIn(2, WIDTH - 1), int(0, 5)).map(([unit, late]) => ({
  ...unit,
  ...(late === 0 && { arrives: { round: 2 } }),
}))

const picks = fc.array(int(0, 9999), { minLength: 40, maxLength: 40 })
const secrets = fc.record({ lurkers: fc.array(lurker, { maxLength: 4 }), picks, first: fc.boolean() })

export const twinsCase = fc.record({
  viewer: fc.constantFrom<SideName>('player', 'enemy'),
  grid: fc.constantFrom('hex', 'square'),
  melee: fc.constantFrom('classic', 'timeline'),
  ground: fc.array(fc.tuple(cellIn(0, WIDTH - 1), fc.constantFrom('F', 'F', 'W')), { minLength: 6, maxLength: 16 }),
  own: fc.array(unitIn(0, 2), { minLength: 2, maxLength: 3 }),
  foes: fc.array(unitIn(2, 5), { minLength: 1, maxLength: 2 }),
  picks,
  secrets: fc.tuple(secrets, secrets),
})

export type TwinsCase = typeof twinsCase extends fc.Arbitrary<infer Value> ? Value : never

export const isLurker = (id: string) => id.startsWith('lurker')

/** Lurkers that would be seen at the start, or that have no room, are left out. */
function scenarioOf(given: TwinsCase, twin: number, more: object) {
  const { viewer, grid, melee, ground, own, foes } = given
  const { lurkers, first } = given.secrets[twin]
  const other = viewer === 'player' ? 'enemy' : 'player'
  const apart = <Unit extends { at: number[] }>(units: Unit[]) =>
    units.filter(({ at }, index) => units.findIndex((each) => String(each.at) === String(at)) === index)
  const named = (units: typeof own, prefix: string, team: string) =>
    units.map((unit, index) => ({ ...unit, id: `${prefix}${index}`, team }))
  const shown = apart([...named(own, 'own', viewer), ...named(foes, 'foe', other)])
  const isFree = (x: number, y: number) => shown.every(({ at }) => at[0] !== x || at[1] !== y)
  const symbolAt = (x: number, y: number) => ground.find(([at]) => at[0] === x && at[1] === y)?.[1] ?? '.'
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => (isFree(x, y) ? symbolAt(x, y) : '.')).join(''),
  )
  const base = {
    melee,
    sight: { lineOfSight: true, fog: true },
    map: { grid, rows },
    skills: SKILLS,
    victory: [{ type: 'survive', surviveTurns: 50 }],
    defeat: [],
    // Support shows in a strike's terms, but can't change whether it lands.
    rules: { formulas: { sight: 3, hit: { sure: 500, support: 'self.allies - foe.allies' } } },
    ...more,
  }
  const placed = apart([...shown, ...named(lurkers, `lurker${twin}-`, other)]).filter(
    ({ id, at: [x, y] }) => isLurker(id) && rows[y][x] !== 'W',
  )
  const view = createBattle({ ...base, units: [...shown, ...placed] }).viewFor(viewer)
  const hidden = placed.filter(({ id }) => view.units().every((unit) => unit.id !== id))
  return { ...base, units: first ? [...hidden, ...shown] : [...shown, ...hidden] }
}

export class Twins {
  readonly battles: Battle[]
  readonly events: BattleEvent[][] = [[], []]
  readonly lines: string[][] = [[], []]
  private readonly used = [0, 0, 0]

  constructor(
    private readonly given: TwinsCase,
    viewerIs: 'manual' | 'ai',
    more: object = {},
  ) {
    const control = { player: 'manual', enemy: 'manual', [given.viewer]: viewerIs } as const
    this.battles = [0, 1].map((twin) => createBattle(scenarioOf(given, twin, more), { control, seed: 'same' }))
    for (const [twin, view] of this.views.entries()) {
      view.on('event', (event) => this.events[twin].push(event))
      view.on('log', (line) => this.lines[twin].push(line))
    }
    for (const twin of [0, 1]) this.runOn(twin)
  }

  get views() {
    return this.battles.map((battle) => battle.viewFor(this.given.viewer))
  }

  /** How many events came before the action that first showed a lurker in either; Infinity if none has. */
  get untilShown(): number {
    const firsts = this.events.map((events) => {
      const shown = events.find((event) => JSON.stringify(event).includes('lurker'))
      if (shown === undefined) return Infinity
      return events.findIndex((event) => event === shown || (shown.actionId !== 0 && event.actionId === shown.actionId))
    })
    return Math.min(...firsts)
  }

  /** Gives both the same command, for a unit that is no lurker. False if the battles are over. */
  advance(): boolean {
    const { battles } = this
    const unit = battles[0].waitingFor?.units[0]
    if (unit === undefined) return false
    const pick = this.given.picks[this.used[2]++ % this.given.picks.length]
    const isSame = (command: Command) =>
      JSON.stringify(battles[0].quote(command)) === JSON.stringify(battles[1].quote(command))
    // A foe may not heal a lurker or walk round one, since the viewer would see that differ.
    const fair = battles[0].legal(unit).filter((command) => !JSON.stringify(command).includes('lurker'))
    const types = [...new Set(fair.map(({ type }) => type))].filter((type) => type !== 'equip' && type !== 'setPrimary')
    const type = types.includes('attack') && pick % 2 === 0 ? 'attack' : types[(pick >> 1) % types.length]
    const ofType = fair.filter((command) => command.type === type)
    const chosen = ofType[(pick >> 4) % ofType.length]
    const givesWay = fair.find((command) => ['wait', 'pass', 'commit'].includes(command.type))
    const strikesOwn = unit.startsWith('foe') && chosen.type === 'skill' && chosen.skill === 'burst'
    const command = isSame(chosen) && !strikesOwn ? chosen : givesWay
    for (const [twin, battle] of battles.entries()) {
      battle.reseed(`same ${this.used[2]}`)
      if (command === undefined || !battle.submit(command).ok) throw new Error(`refused: ${JSON.stringify(command)}`)
      this.runOn(twin)
      battle.reseed(`twin ${twin}`)
    }
    return true
  }

  /** Lurkers go first. They wander and tend to themselves. */
  private runOn(twin: number): void {
    const battle = this.battles[twin]
    const { picks } = this.given.secrets[twin]
    for (battle.run(); ; battle.run()) {
      const unit = battle.waitingFor?.units.find(isLurker)
      if (unit === undefined) return
      const pick = picks[this.used[twin]++ % picks.length]
      const legal = battle.legal(unit)
      const givesWay = legal.filter(({ type }) => type === 'wait' || type === 'pass' || type === 'commit')
      const moves = legal.filter((command) => command.type === 'move' && command.to[0] >= 7)
      const tends = legal.filter((command) => command.type === 'skill' && ['brace', 'mend'].includes(command.skill))
      const options = [givesWay, moves, tends][pick % 3]
      battle.submit(options[(pick >> 2) % options.length] ?? givesWay[0])
    }
  }
}
