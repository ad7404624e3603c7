// Orders that the rules allow and charge for, but that would change nothing.
import type { Battle, Command, ItemSpec, SideView, SkillSpec, UnitView } from '../../../src/index.ts'
import type { Match } from '../state/match.ts'
import type { Sandbox } from '../state/sandbox.ts'
import { nameIn, titleOf } from '../state/words.ts'

type SkillCommand = Extract<Command, { type: 'skill' }>

/** The parts of a skill that always leave a mark on whomever they touch. */
const LASTING = ['damage', 'buff', 'debuff', 'statusEffect', 'dot', 'hot'] as const

function hasLastingPart(skill: SkillSpec): boolean {
  return LASTING.some((part) => skill[part] !== undefined)
}

/** Who has already answered the waiting action with a cancel. */
function cancellerOf({ battle, journal }: Match, actionId: number): string | null {
  const { skills } = battle.scenario
  for (const { event } of journal.lines.toReversed()) {
    if (event.type === 'phase') break
    if (event.type !== 'reaction' || event.trigger.actionId !== actionId) continue
    if (event.skill !== undefined && skills[event.skill].cancels) return event.unit
  }
  return null
}

/** Why a reaction that does nothing but cancel can't stop the action on offer. */
export function whyCannotCancel({ match }: Sandbox, id: string): string | null {
  const { scenario, waitingFor } = match.battle
  const skill = scenario.skills[id]
  const trigger = waitingFor?.kind === 'reaction' ? waitingFor.trigger : undefined
  if (!trigger || !skill.cancels || skill.healing || hasLastingPart(skill)) return null
  if (trigger.kind !== 'standard') {
    const [name, other] = [id, trigger.action].map((one) => nameIn(scenario.skills, one))
    return `${name} cancels only standard actions, and ${other} is ${titleOf(trigger.kind).toLowerCase()}.`
  }
  const canceller = cancellerOf(match, trigger.actionId)
  return canceller === null ? null : `${match.tableau.nameOf(canceller)} is cancelling it already.`
}

function wasteOfSkill(view: Battle | SideView, command: SkillCommand): string | null {
  const skill = view.scenario.skills[command.skill]
  // By the time that one of these lands, others will have moved or been hurt.
  if (skill.kind === 'fullRound' || skill.kind === 'sustained' || skill.cancels) return null
  const isAimed = command.target !== undefined || command.at !== undefined
  if (!isAimed && hasLastingPart(skill)) return null
  const { targets } = view.previewSkill(command.unit, command.skill, isAimed ? command : { target: command.unit })
  if (targets.length === 0) return 'That would touch nobody.'
  if (hasLastingPart(skill) || targets.some(({ healing }) => healing > 0)) return null
  if (targets.length > 1) return 'Nobody there is hurt.'
  return unhurt(view.unit(targets[0].unit))
}

function unhurt({ name, hp, maxHp }: UnitView): string | null {
  return hp < maxHp ? null : `${name} is not hurt.`
}

function wasteOfItem(effect: ItemSpec['effect'], target: UnitView): string | null {
  if (effect.type === 'heal') return unhurt(target)
  const isCured = target.statuses.some(({ type }) => type === (effect.cureStatus ?? type))
  return effect.type === 'cureStatus' && !isCured ? `${target.name} has nothing that it cures.` : null
}

/** Why a command would be spent for nothing. Null if it would not, or if the battle would refuse it. */
export function wasteOf({ match: { view } }: Sandbox, command: Command): string | null {
  if ((command.type !== 'skill' && command.type !== 'item') || !view.check(command).ok) return null
  if (command.type === 'skill') return wasteOfSkill(view, command)
  const { items } = view.scenario
  const target = view.unit(command.target ?? command.unit)
  // What is used and is no item is a healing staff.
  return Object.hasOwn(items, command.item) ? wasteOfItem(items[command.item].effect, target) : unhurt(target)
}
