// The one way to copy a battle's state. Undo, checkpoints, clones, odds and users' searches all go through it.

import type { Scenario } from '../../components/definitions/scenario.ts'
import type { Definitions } from '../../components/rules/definitions.ts'
import { Clock } from '../../components/state/clock.ts'
import { Intent } from '../../components/state/intent.ts'
import { Pending } from '../../components/state/pending.ts'
import type { Column, ColumnData } from '../../components/state/registry.ts'
import { NOBODY } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { forEachWithin } from '../../systems/queries/nearby.ts'
import { createWorld } from '../../systems/setup/create-world.ts'
import { resetWorld } from '../../systems/setup/reset.ts'
import { adoptRules, adoptScenario } from '../../systems/setup/retune.ts'
import { followTeams } from '../../systems/state/teams.ts'

/** What a snapshot holds besides the block. */
const OVERHEAD_BYTES: number = 1000
/** Copying a block this small whole is quicker than picking rows out of it. */
const SMALL_BLOCK_BYTES: number = 32 * 1024

/** Some of a world's block. */
export type Excerpt = readonly ColumnData[]

/** What a world can be put back to. */
export interface Origin {
  readonly scenario: Scenario
  readonly seed: string
  restore(world: World): void
}

/** The start of the scenario, which needs no copy. */
export function startOf({ written: scenario, seed }: World): Origin {
  const restore = (world: World): void => {
    if (scenario !== world.written) adoptScenario(world, scenario)
    resetWorld(world, seed)
  }
  return { scenario, seed, restore }
}

/** A copy of a world's block and of the few records outside it. It is never changed, and never stored. */
export class WorldSnapshot implements Origin {
  readonly scenario: Scenario
  readonly seed: string
  /** `scenario` with what its events have set. */
  private readonly played: Scenario
  private readonly rules: Definitions
  private readonly revision: number
  private readonly queuedChanges: World['queuedChanges']
  private readonly queuedActions: World['queuedActions']
  private readonly clock: Clock
  private readonly inbox: Intent
  private readonly stack: Pending[] = []
  private readonly changedPhase: number
  private readonly excerpt: Excerpt | null
  private readonly copies: readonly ColumnData[]

  /** A whole one fits any world of the same battle; one of an excerpt fits only its own. */
  constructor(world: World, excerpt: Excerpt | null = null) {
    const { records, depth } = world.stack
    this.scenario = world.written
    this.played = world.scenario
    this.revision = world.revision
    this.seed = world.seed
    this.rules = world.rules
    this.queuedChanges = world.queuedChanges
    this.queuedActions = world.queuedActions
    this.clock = new Clock().copy(world.clock)
    this.inbox = new Intent().copy(world.inbox)
    for (let at = 0; at < depth; at++) this.stack.push(new Pending().copy(records[at]))
    this.changedPhase = world.ai.changedPhase
    this.excerpt = excerpt
    this.copies = excerpt === null ? [world.registry.block.slice()] : excerpt.map((part) => part.slice())
  }

  restore(world: World): void {
    this.takeBack(world)
    if (world.fog !== null) world.fog.changed.length = 0
    world.revision++
  }

  /** As `restore`, after a trial that has stayed within the phase, so that the AI's caches still hold. */
  takeBack(world: World): void {
    const { excerpt, copies, stack } = this
    if (this.rules !== world.rules) {
      world.written = this.scenario
      adoptRules(world, this.played, this.rules)
    }
    if (excerpt === null) world.registry.block.set(copies[0])
    else for (let at = 0; at < excerpt.length; at++) excerpt[at].set(copies[at])
    world.seed = this.seed
    world.queuedChanges = this.queuedChanges
    world.queuedActions = this.queuedActions
    world.clock.copy(this.clock)
    world.inbox.copy(this.inbox)
    world.stack.resize(stack.length)
    for (let at = 0; at < stack.length; at++) world.stack.records[at].copy(stack[at])
    world.ai.changedPhase = this.changedPhase
    world.objectivesStale = true
    world.exchange.scratch.resolution.read = 0
    if (this.rules.chapter === null) return
    followTeams(world)
    // An event may have changed what the caches hold even so.
    if (world.revision !== this.revision) world.revision++
  }
}

/** About how much memory a snapshot of this world takes. */
export function snapshotBytes({ registry }: World): number {
  return registry.block.byteLength + OVERHEAD_BYTES
}

/** A new world of the same battle as `like`, at `origin`. */
export function worldAt(origin: Origin, like: World): World {
  const rules = origin.scenario === like.scenario && like.plugins === null ? like.rules : null
  const world = createWorld(origin.scenario, origin.seed, like.plugins?.list, like.chapterCalls.revise, rules)
  if (origin instanceof WorldSnapshot) origin.restore(world)
  return world
}

/**
 * All that can change within `radius` of these cells, so that trying an attack costs the same in any army.
 * Null, for the whole block, if that is small or if events could reach further.
 */
export function excerptAround(world: World, centres: readonly number[], radius: number): Excerpt | null {
  const { block, columns, derived } = world.registry
  if (block.byteLength <= SMALL_BLOCK_BYTES || world.rules.chapter !== null) return null
  const { occupant, stride: width } = world.board
  const units = new Set<number>()
  const firstCells = new Set<number>()
  // A unit that comes or goes is counted in the cells beside it, so those go one further.
  const edge = radius + 1
  for (const centre of centres) {
    forEachWithin(world, centre, 0, radius, (cell) => units.add(occupant[cell]))
    for (let row = -edge; row <= edge; row++) firstCells.add(Math.max(0, centre + row * width - edge))
  }
  units.delete(NOBODY)
  const partsOf = ({ data, per, stride }: Column): ColumnData[] => {
    if (per === 'battle') return [data]
    const [firsts, rows] = per === 'unit' ? [units, 1] : [firstCells, 2 * edge + 1]
    return Array.from(firsts, (first) => data.subarray(first * stride, (first + rows) * stride))
  }
  return [...columns, ...derived].filter(({ data }) => data.length > 0).flatMap(partsOf)
}

/** Does `work` with no listener and no journal, and then takes back all that it did within the excerpt. */
export function tryOut<Result>(world: World, excerpt: Excerpt | null, work: () => Result): Result {
  const { events, journal, dice } = world
  const before = new WorldSnapshot(world, excerpt)
  const noted = world.fog?.changed.length ?? 0
  try {
    world.events = world.journal = null
    return work()
  } finally {
    before.takeBack(world)
    if (world.fog !== null) world.fog.changed.length = noted
    world.events = events
    world.journal = journal
    world.dice = dice
  }
}
