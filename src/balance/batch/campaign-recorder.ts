import type { Scenario } from '../../../components/definitions/scenario.ts'
import { Side } from '../../../components/definitions/vocabulary.ts'
import { Life } from '../../../components/state/unit.ts'
import { placeOf } from '../../../systems/queries/names.ts'
import type { Battle } from '../../battle/battle.ts'
import type { Campaign } from '../../campaign/campaign.ts'
import { worldOf } from '../../questions/battle-view.ts'
import { type ChapterTally, type Ending, NO_TALLY, type PartyCount, type Tally, type UnitIdentity } from './job.ts'
import { addChapters, addEndings } from './merge.ts'
import { endingKind, Recorder } from './recorder.ts'

const UNFIELDED = { fielded: 0, deaths: 0, damageDealt: 0, damageTaken: 0, kills: 0 }

/** All who could be in a chapter, in one order for every run. A member of the party goes by how it was first written. */
function castOf(chapters: readonly Scenario[]): UnitIdentity[] {
  const own = new Map(chapters[chapters.length - 1].units.map((unit) => [unit.id, unit]))
  const cast = new Map<string, UnitIdentity>()
  for (const unit of chapters.flatMap(({ units }) => units)) {
    const here = own.get(unit.id)
    const { id, name = id, class: unitClass } = here !== undefined && here.team !== 'player' ? here : unit
    if (!cast.has(id)) cast.set(id, { id, name, class: unitClass, team: here?.team ?? 'player' })
  }
  return [...cast.values()]
}

function partyCounts(battle: Battle): PartyCount[] {
  const counts: PartyCount[] = []
  const add = (unit: string, figure: string, value: number | string): unknown =>
    counts.push({ unit, figure, value, count: 1 })
  const world = worldOf(battle)
  for (const [index, { id }] of world.scenario.units.entries()) {
    const unit = index + 1
    if (world.unit.life[unit] === Life.Dead && world.unit.side[unit] === Side.Player)
      add(id, 'diedAt', placeOf(world, unit).join())
  }
  if (battle.result?.outcome !== 'victory') return counts
  const party = battle.party()
  add('', 'size', party.length)
  for (const { id, class: unitClass, level, stats = {} } of party) {
    add(id, 'class', unitClass)
    add(id, 'level', level)
    for (const [name, value] of Object.entries(stats)) if (typeof value === 'number') add(id, `stats.${name}`, value)
  }
  return counts
}

/** Adds up runs through a campaign. Each chapter of each run is another battle, with its own roster. */
export class CampaignRecorder {
  private readonly brief: boolean
  private readonly chapters: ChapterTally[]
  private readonly outcomes: Record<Ending['outcome'], number> = { victory: 0, defeat: 0, draw: 0 }
  private endings: readonly Ending[] = []

  constructor({ chapters }: Campaign, brief: boolean) {
    this.brief = brief
    this.chapters = (brief ? [] : chapters).map(({ name }, index) => ({
      name,
      ...NO_TALLY,
      units: castOf(chapters.slice(0, index + 1)).map((unit) => ({ ...unit, ...UNFIELDED })),
      party: [],
    }))
  }

  /** `battles` are the finished chapters of run number `run`. */
  record(battles: readonly Battle[], run: number): void {
    const endings = battles.map((battle, index) => this.recordChapter(battle, index, run))
    const sum = (field: 'rounds' | 'playerDeaths' | 'enemyDeaths'): number =>
      endings.reduce((total, ending) => total + ending[field], 0)
    const last = endings[endings.length - 1]
    this.outcomes[last.outcome]++
    if (this.brief) return
    const whole = { ...last, rounds: sum('rounds'), playerDeaths: sum('playerDeaths'), enemyDeaths: sum('enemyDeaths') }
    const kind = endingKind(whole.rounds, worldOf(battles[battles.length - 1]), whole.playerDeaths, 0)
    this.endings = addEndings(this.endings, [{ ...whole, kind }])
  }

  tally(): Tally {
    const { victory: victories, defeat: defeats, draw: draws } = this.outcomes
    const { endings, chapters } = this
    return { ...NO_TALLY, battles: victories + defeats + draws, victories, defeats, draws, endings, chapters }
  }

  private recordChapter(battle: Battle, index: number, run: number): Ending {
    const recorder = new Recorder(worldOf(battle), false)
    recorder.record(worldOf(battle), run)
    const tally = recorder.tally()
    if (this.brief) return tally.endings[0]
    const sofar = this.chapters[index]
    const fought = new Map(tally.units.map((unit) => [unit.id, { ...unit, fielded: 1 }]))
    const units = sofar.units.map((unit) => fought.get(unit.id) ?? { ...unit, ...UNFIELDED })
    this.chapters[index] = addChapters(sofar, { ...sofar, ...tally, units, party: partyCounts(battle) })
    return tally.endings[0]
  }
}
