// What the board highlights, and what the tip by the cursor says. Every figure comes from the battle.
import { type ActionChoice, CombatStateType } from '../../../src/combat/index.ts'
import type { Answer, Command, Coordinates, SideName, Trigger } from '../../../src/index.ts'
import { cellsOf, sameCell } from '../state/cells.ts'
import { remember } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { sideOf } from '../state/tableau.ts'
import { price } from '../state/words.ts'
import { areOpposed, commanded, handState, isManoeuvring, isProposed, occupantOf, pressWord } from './orders.ts'
import { wasteOf } from './waste.ts'

const { Deploy, Planning, TargetSelect } = CombatStateType

export interface Ranges {
  readonly deployment: readonly Coordinates[]
  readonly reach: readonly Coordinates[]
  /** Where an aimed action may land. */
  readonly aimable: readonly Coordinates[]
  /** The units that it, or a plain attack, may be aimed at. */
  readonly targets: readonly Coordinates[]
  readonly danger: readonly Coordinates[]
  /** Where the skill that the user may answer is about to land. */
  readonly threatened: readonly Coordinates[]
}

export interface Effect {
  readonly unit: string
  readonly damage: number
  readonly healing: number
}

/** What a click on the cursor's cell would do. */
export interface Prospect {
  /** With the cell that it starts from. */
  readonly route: readonly Coordinates[]
  readonly area: readonly Coordinates[]
  readonly effects: readonly Effect[]
  readonly text: string
  readonly isRefused: boolean
  /** Why it would be spent for nothing. */
  readonly warning: string | null
}

const NOTHING: Prospect = { route: [], area: [], effects: [], text: '', isRefused: false, warning: null }

/** The side that threatens the user's. */
export function threateningSide(sandbox: Sandbox): SideName {
  const { control, match, ui } = sandbox
  if (match.viewer !== 'all') return match.viewer === 'player' ? 'enemy' : 'player'
  if (control.player !== control.enemy) return control.player === 'manual' ? 'enemy' : 'player'
  const team = match.tableau.pieces.get(commanded(sandbox) ?? ui.inspected ?? '')?.team ?? match.tableau.side
  return sideOf(team) === 'player' ? 'enemy' : 'player'
}

/** The action that waits for the user's reaction or extra window. */
export function triggerOf(sandbox: Sandbox): Trigger | undefined {
  const state = handState(sandbox)
  return state === null || state === Planning ? undefined : sandbox.match.known.waitingFor?.trigger
}

export const rangesOf: (sandbox: Sandbox) => Ranges = remember(
  (sandbox: Sandbox) => [sandbox.revision, handState(sandbox), sandbox.ui.showsDanger && threateningSide(sandbox)],
  (sandbox: Sandbox): Ranges => {
    const { flow, battle, view, known } = sandbox.match
    const state = handState(sandbox)
    const unit = isManoeuvring(sandbox) ? commanded(sandbox) : null
    const trigger = triggerOf(sandbox)
    const aimed = state === TargetSelect ? flow.targets() : []
    const targets = unit === null ? aimed : flow.targets({ type: 'attack' })
    const reach = flow.provisionalMove && unit !== null ? known.reachable(unit).map((cell) => cell.at) : null
    return {
      deployment: sandbox.isEditing ? battle.scenario.map.deployment : state === Deploy ? battle.deploymentCells() : [],
      reach: unit === null ? [] : (reach ?? cellsOf(flow.state.movementRange)),
      aimable: aimed.map((target) => target.at),
      targets: targets.filter((target) => target.unit !== null && !('at' in target.command)).map((target) => target.at),
      danger: sandbox.ui.showsDanger ? view.dangerZone(threateningSide(sandbox)) : [],
      threatened:
        trigger?.type === 'skill' && sandbox.match.knows(trigger.unit)
          ? known.previewSkill(trigger.unit, trigger.action, trigger).cells
          : [],
    }
  },
)

export const prospectOf: (sandbox: Sandbox) => Prospect = remember(
  (sandbox: Sandbox) => [
    sandbox.revision,
    handState(sandbox),
    sandbox.ui.cursor,
    sandbox.ui.proposed,
    sandbox.ui.usesTouch,
  ],
  (sandbox: Sandbox): Prospect => {
    const { cursor } = sandbox.ui
    const unit = commanded(sandbox)
    if (cursor === null || unit === null) return NOTHING
    if (handState(sandbox) === TargetSelect) return aimedProspect(sandbox, unit, cursor)
    if (!isManoeuvring(sandbox)) return NOTHING
    const occupant = occupantOf(sandbox, cursor)
    if (sameCell(sandbox.match.flow.provisionalMove?.to, cursor))
      return { ...NOTHING, text: `${pressWord(sandbox)} again to move here` }
    if (occupant === null) return moveProspect(sandbox, unit, cursor)
    return areOpposed(sandbox, unit, occupant) ? attackProspect(sandbox, unit, occupant) : NOTHING
  },
)

function refused(answer: Answer): Prospect {
  return answer.ok ? NOTHING : { ...NOTHING, text: answer.message, isRefused: true }
}

function routeFrom(start: Coordinates | null, cells: readonly Coordinates[]): Coordinates[] {
  return start && cells.length > 0 ? [start, ...cells] : []
}

function moveProspect({ match: { known } }: Sandbox, unit: string, to: Coordinates): Prospect {
  const start = known.unit(unit).at
  if (sameCell(start, to)) return { ...NOTHING, text: 'Stay here' }
  const answer = known.check({ type: 'move', unit, to })
  const path = known.path(unit, to)
  if (!path) return refused(answer)
  const route = routeFrom(start, path.cells)
  return answer.ok ? { ...NOTHING, route, text: `Move: ${price(path)}` } : { ...refused(answer), route }
}

function verbFor(sandbox: Sandbox, command: Command, verb: string): string {
  return isProposed(sandbox, command) ? `${pressWord(sandbox)} again to ${verb.toLowerCase()}` : verb
}

function attackProspect(sandbox: Sandbox, unit: string, target: string): Prospect {
  const { view } = sandbox.match
  const command: Command = { type: 'attack', unit, target }
  const quote = view.quote(command)
  if (!quote) return refused(view.check(command))
  const verb = verbFor(sandbox, command, quote.path.length > 0 ? 'Approach and attack' : 'Attack')
  return { ...NOTHING, route: routeFrom(view.unit(unit).at, quote.path), text: `${verb}: ${price(quote)}` }
}

function aimedProspect(sandbox: Sandbox, unit: string, at: Coordinates): Prospect {
  const { flow, view } = sandbox.match
  const option = flow.targets().find((target) => sameCell(target.at, at))
  if (!option) return refused(flow.checkTarget(at))
  const { command, quote } = option
  const prospect = {
    ...NOTHING,
    route: routeFrom(view.unit(unit).at, quote.path),
    text: `${verbFor(sandbox, command, 'Confirm')}: ${price(quote)}`,
    warning: wasteOf(sandbox, command),
  }
  return { ...prospect, ...previewOf(sandbox, command) }
}

function previewOf({ match: { view } }: Sandbox, command: Command): Pick<Prospect, 'area' | 'effects'> {
  if (command.type === 'skill') {
    const { cells, targets } = view.previewSkill(command.unit, command.skill, command)
    return { area: cells, effects: targets }
  }
  if (command.type !== 'item') return { area: [], effects: [] }
  const { unit, item, target = unit } = command
  return { area: [], effects: [{ unit: target, damage: 0, ...view.previewItem(unit, item, target) }] }
}

/** What a skill or an item would do to each unit that it can touch from here. */
export function effectsOfAction(sandbox: Sandbox, choice: ActionChoice): Effect[] {
  const effects = sandbox.match.flow.targets(choice).flatMap(({ command }) => previewOf(sandbox, command).effects)
  return [...new Map(effects.map((effect) => [effect.unit, effect])).values()]
}
