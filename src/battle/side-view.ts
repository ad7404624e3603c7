// One side's view of a battle. It is an object of the listed questions alone, so a new one is withheld until it is vetted.

import type { MapSpec, Scenario } from '../../components/definitions/scenario.ts'
import { type Coordinates, SIDES, type Side, type SideName } from '../../components/definitions/vocabulary.ts'
import type { BattleResult } from '../../components/events/events.ts'
import type { StageName } from '../../components/state/clock.ts'
import type { World } from '../../components/world.ts'
import { asKnownTo } from '../../systems/fog/lens.ts'
import { refuseQuestionFromRule } from '../../systems/plugins/guards.ts'
import { coordinatesOf } from '../../systems/rules/grid.ts'
import type { Driver } from '../history/driver.ts'
import { withPlansHidden } from '../plugins/private-copy.ts'
import { Numbering } from '../sides/numbering.ts'
import { SideCommands } from '../sides/side-commands.ts'
import { Witness } from '../sides/witness.ts'
import type { ExchangeState } from '../views/exchange/types.ts'
import { fogRowsOf, type LastSeen } from '../views/sight.ts'
import type { BattleStats, Decision, UnitView } from '../views/views.ts'
import { type Channel, type ChannelMap, type Emitter, Listeners } from './channels.ts'

export const SIDE_QUESTIONS = [
  ...['scenario', 'flags', 'round', 'phase', 'side', 'stage', 'result', 'stats', 'usage', 'cardUsage'],
  ...['unit', 'units', 'cell', 'distance', 'sees', 'cover', 'neighbours', 'deploymentCells'],
  ...['reachable', 'path', 'dangerZone', 'attackRange', 'forecast', 'odds', 'previewSkill', 'previewItem'],
  ...['exchange', 'handOptions', 'stakesOptions', 'validTargetsFor', 'validFocalTargets', 'availableSlots'],
  ...['validPlaysFor', 'canHoldReaction', 'previewPlay', 'getRangeInfo', 'getPrimaryTarget', 'assessFlanking'],
  ...['visibility', 'visibleCells', 'exploredCells', 'lastSeen', 'check', 'quote', 'legal'],
] as const satisfies readonly (keyof SideCommands)[]

/** A side's view at one moment, as plain data. */
export interface SideState {
  readonly viewer: SideName
  readonly round: number
  readonly phase: number
  /** Whose phase it is. */
  readonly side: SideName
  readonly stage: StageName
  readonly result: BattleResult | null
  readonly stats: BattleStats
  readonly waitingFor: Decision | null
  readonly weather: Scenario['weather']
  /** As the battle began, and the cells whose terrain has changed since. */
  readonly map: MapSpec
  readonly changed: readonly { readonly at: Coordinates; readonly terrain: string }[]
  /** A text for each row, with a character a cell: `.` if it is seen, `-` if remembered, `#` if unknown. */
  readonly fog: readonly string[]
  readonly units: readonly UnitView[]
  readonly lastSeen: readonly LastSeen[]
  /** Of the side's units in the open exchange. */
  readonly exchanges: readonly ExchangeState[]
}

/**
 * A battle as one side may know it, at whatever moment it is asked. A foe that it doesn't see is as unknown as one that
 * doesn't exist, and its foes' timelines look empty.
 */
export interface SideView extends Pick<SideCommands, (typeof SIDE_QUESTIONS)[number]> {
  readonly viewer: SideName
  /** The decision that this side has to make, or null. */
  readonly waitingFor: Decision | null
  /** As the battle's, for what this side witnesses. Its events and actions are numbered from when it began to listen. */
  on<Name extends Channel>(channel: Name, listener: (payload: ChannelMap[Name]) => void): () => void
  /** What `JSON.stringify` gives. */
  toJSON(): SideState
}

/** Each question runs in a world that holds only what the side knows. */
function questionsOf(world: World, side: Side, driver: Driver): PropertyDescriptorMap {
  const questions = new SideCommands(world, side, (unit) => driver.isManual(unit))
  const ask = <Answer>(question: () => Answer): Answer => {
    refuseQuestionFromRule(world)
    return withPlansHidden(
      world,
      (unit) => world.unit.side[unit] !== side,
      () => asKnownTo(world, side, question),
    )
  }
  const describe = (name: (typeof SIDE_QUESTIONS)[number]): PropertyDescriptor => {
    const member = ask(() => questions[name])
    return typeof member === 'function'
      ? { value: (...given: unknown[]) => ask(() => Reflect.apply(member, questions, given)) }
      : { get: () => ask(() => questions[name]) }
  }
  return Object.fromEntries(SIDE_QUESTIONS.map((name) => [name, describe(name)]))
}

function changedCellsOf({ board, rules }: World): SideState['changed'] {
  return [...(rules.chapter?.ground ?? [])]
    .filter(([cell, { terrain }]) => board.terrain[cell] !== terrain)
    .sort(([cell], [other]) => cell - other)
    .map(([cell]) => ({ at: coordinatesOf(board, cell), terrain: rules.terrain[board.terrain[cell]].id }))
}

function stateOf(world: World, side: Side, view: SideView): SideState {
  const { viewer, round, phase, stage, result, stats, waitingFor } = view
  const { weather, map } = world.scenario
  const seated = Array.from(world.exchange.seats.unit).filter((unit) => unit !== 0 && world.unit.side[unit] === side)
  return {
    ...{ viewer, round, phase, side: view.side, stage, result, stats, waitingFor, weather, map },
    changed: changedCellsOf(world),
    fog: fogRowsOf(world, side),
    units: view.units(),
    lastSeen: view.lastSeen(),
    exchanges: seated.map((unit) => view.exchange(world.scenario.units[unit - 1].id)),
  }
}

export function openSideView(world: World, side: Side, driver: Driver, emitter: Emitter): SideView {
  const witness = new Witness(world, side)
  const numbering = new Numbering()
  const listeners = new Listeners((event) => witness.hear(event).map((told) => numbering.renumber(told)))
  const own: Pick<SideView, 'viewer' | 'waitingFor' | 'on' | 'toJSON'> = {
    viewer: SIDES[side],
    get waitingFor(): Decision | null {
      const decision = driver.waitingFor
      const units = decision?.units.filter((id) => world.unit.side[world.roster.byId.get(id) ?? 0] === side) ?? []
      if (decision === null || units.length === 0) return null
      const { kind, trigger } = decision
      return { kind, units, ...(trigger && { trigger: numbering.triggerOf(witness.triggerOf(trigger)) }) }
    },
    on(channel, listener) {
      if (listeners.isEmpty) numbering.forgetFrom(0)
      return emitter.on(channel, listener, listeners)
    },
    toJSON: () => stateOf(world, side, view),
  }
  // It has just been given every question that it lacked.
  const view = Object.freeze(Object.defineProperties(own, questionsOf(world, side, driver))) as SideView
  return view
}
