import { Side } from '../../../components/definitions/vocabulary.ts'
import { END_REASONS, OUTCOMES, Outcome } from '../../../components/state/clock.ts'
import { Life } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import type { CellTally, Ending, OutcomeName, Tally, Usage } from './job.ts'

const LOSS_STEPS = 20
const OUTCOME_NAMES: readonly OutcomeName[] = ['victory', 'defeat', 'draw']

enum Figure {
  Deaths,
  DamageDealt,
  DamageTaken,
  Kills,
  Count,
}

/** Adds up finished battles. It reads their columns, as building views would cost as much as a short battle. */
export class Recorder {
  private readonly start: World
  private readonly brief: boolean
  private readonly outcomes: Float64Array = new Float64Array(OUTCOMES.length)
  private readonly endings: Map<number, Omit<Ending, 'count'> & { count: number }> = new Map()
  /** At `unit * Figure.Count + figure`. */
  private readonly figures: Float64Array
  /** By `cell * 2 + side`. */
  private readonly deaths: Map<number, number> = new Map()
  private readonly gearUses: Float64Array
  private readonly skillUses: Float64Array
  private readonly cardUses: Float64Array

  constructor(start: World, brief: boolean) {
    this.start = start
    this.brief = brief
    this.figures = new Float64Array((start.roster.count + 1) * Figure.Count)
    this.gearUses = new Float64Array(start.rules.gear.length)
    this.skillUses = new Float64Array(start.rules.skills.length)
    this.cardUses = new Float64Array(start.rules.cards.length)
  }

  /** Battles must be recorded in rising order of their numbers. */
  record(world: World, battle: number): void {
    this.outcomes[world.clock.outcome]++
    if (this.brief) return
    const { unit: columns, roster, usage } = world
    const { figures, deaths } = this
    let playerDeaths = 0
    let enemyDeaths = 0
    for (let unit = 1; unit <= roster.count; unit++) {
      const row = unit * Figure.Count
      figures[row + Figure.DamageDealt] += columns.damageDealt[unit]
      figures[row + Figure.DamageTaken] += columns.damageTaken[unit]
      figures[row + Figure.Kills] += columns.kills[unit]
      if (columns.life[unit] !== Life.Dead) continue
      figures[row + Figure.Deaths]++
      const place = columns.cell[unit] * 2 + columns.side[unit]
      deaths.set(place, (deaths.get(place) ?? 0) + 1)
      if (columns.side[unit] === Side.Player) playerDeaths++
      else enemyDeaths++
    }
    addTo(this.gearUses, usage.gear)
    addTo(this.skillUses, usage.skills)
    addTo(this.cardUses, world.exchange.cardUses)
    this.recordEnding(world, battle, playerDeaths, enemyDeaths)
  }

  tally(): Tally {
    const [, victories, defeats, draws] = this.outcomes
    const { figures } = this
    const units = this.brief ? [] : this.start.scenario.units
    return {
      battles: victories + defeats + draws,
      victories,
      defeats,
      draws,
      endings: [...this.endings.values()].sort((a, b) => a.kind - b.kind),
      units: units.map(({ id, name = id, class: unitClass, team }, index) => {
        const row = (index + 1) * Figure.Count
        const [deaths, damageDealt, damageTaken, kills] = figures.subarray(row, row + Figure.Count)
        return { id, name, class: unitClass, team, deaths, damageDealt, damageTaken, kills }
      }),
      usage: this.usage(),
      deaths: this.deathsByCell(),
    }
  }

  private recordEnding(world: World, battle: number, playerDeaths: number, enemyDeaths: number): void {
    const { clock, roster } = world
    const rounds = (clock.phase + 1) >> 1
    const playerLoss = lossStep(playerDeaths, roster.sides[Side.Player].length)
    const kind = endingKind(rounds, world, playerLoss, lossStep(enemyDeaths, roster.sides[Side.Enemy].length))
    const known = this.endings.get(kind)
    if (known) {
      known.count++
      return
    }
    const outcome = OUTCOME_NAMES[clock.outcome - Outcome.Victory]
    const reason = END_REASONS[clock.endReason]
    this.endings.set(kind, { kind, count: 1, first: battle, outcome, reason, rounds, playerDeaths, enemyDeaths })
  }

  private usage(): Usage {
    const { gear, skills, cards } = this.start.rules
    const byId = <Entry extends { readonly id: string }>(
      entries: readonly Entry[],
      uses: Float64Array,
      wanted: (entry: Entry) => boolean,
    ): Record<string, number> =>
      Object.fromEntries(
        entries.flatMap((entry, index) => (!this.brief && wanted(entry) ? [[entry.id, uses[index]]] : [])),
      )
    return {
      weapons: byId(gear, this.gearUses, ({ weapon }) => weapon !== null),
      items: byId(gear, this.gearUses, ({ item }) => item !== null),
      skills: byId(skills, this.skillUses, ({ spec }) => spec.type === 'active'),
      cards: byId(cards, this.cardUses, () => this.start.rules.timeline),
    }
  }

  private deathsByCell(): CellTally[] {
    const { stride } = this.start.board
    const cells = new Set([...this.deaths.keys()].map((place) => place >> 1))
    return [...cells]
      .sort((a, b) => a - b)
      .map((cell) => ({
        at: [(cell % stride) - 1, Math.floor(cell / stride) - 1],
        player: this.deaths.get(cell * 2 + Side.Player) ?? 0,
        enemy: this.deaths.get(cell * 2 + Side.Enemy) ?? 0,
      }))
  }
}

/** One number for endings that count as alike, which rises with their length. */
export function endingKind(rounds: number, { clock }: World, playerLoss: number, enemyLoss: number): number {
  const course = (rounds * OUTCOMES.length + clock.outcome) * END_REASONS.length + clock.endReason
  return (course * (LOSS_STEPS + 1) + Math.min(playerLoss, LOSS_STEPS)) * (LOSS_STEPS + 1) + enemyLoss
}

function lossStep(deaths: number, units: number): number {
  return units <= LOSS_STEPS ? deaths : Math.ceil((deaths * LOSS_STEPS) / units)
}

function addTo(totals: Float64Array, uses: Int32Array): void {
  for (let index = 0; index < uses.length; index++) totals[index] += uses[index]
}
