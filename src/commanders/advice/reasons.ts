// Says in a sentence why a command is advised.

import { Role as CardRole } from '../../../components/definitions/cards.ts'
import type { CommanderName } from '../../../components/definitions/vocabulary.ts'
import { Stat } from '../../../components/definitions/vocabulary.ts'
import { Outcome } from '../../../components/state/clock.ts'
import { Intent, Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import { Awaited, answeredAction, awaited, isActionInProgress } from '../../../systems/queries/decision.ts'
import { shutLockAt } from '../../../systems/queries/locks.ts'
import { idOf } from '../../../systems/queries/names.ts'
import { canAct, gearAt, knownSkill, statOf } from '../../../systems/queries/units.ts'
import { coordinatesOf } from '../../../systems/rules/grid.ts'
import { runFrame } from '../../../systems/schedule.ts'
import type { Mind } from '../../ai/mind.ts'
import { listOptions, prepare } from '../../ai/tactics/prepare.ts'
import { POINTS_PER_HP } from '../../ai/worth/judge.ts'
import { TEMPERAMENTS } from '../../ai/worth/temperaments.ts'
import { decodeCommand } from '../../commands/decode-command.ts'
import { Scripts } from '../scripts.ts'
import { Veteran } from '../veteran/veteran.ts'

/** A kill less likely than this percent is not the point of an attack. */
const LIKELY: number = 40

function nameOf(world: World, unit: number): string {
  return world.scenario.units[unit - 1].name ?? idOf(world, unit)
}

function attackClause(world: World, { outlook }: Mind, { unit, slot, target }: Intent): string {
  const { attack } = outlook
  outlook.adopt(world, unit, TEMPERAMENTS.aggressive)
  attack.weigh(world, outlook, unit, world.unit.cell[unit], slot < 0 ? world.unit.equipped[unit] : slot, target)
  const [dealt, taken] = [attack.damage, attack.counterDamage].map((amount) => Math.round(amount / POINTS_PER_HP))
  const risk = taken === 0 ? 'with no counter to fear' : `risking a counter of ${taken}`
  const name = nameOf(world, target)
  return attack.killPercent >= LIKELY
    ? `attack ${name}: about ${attack.killPercent}% to kill, ${risk}`
    : `attack ${name} for about ${dealt} of its ${world.unit.hp[target]} HP, ${risk}`
}

function patientClause(world: World, unit: number, target: number): string {
  if (target === NOBODY) return ''
  const health = `${world.unit.hp[target]} of ${statOf(world, target, Stat.Hp)} HP`
  return target === unit ? `, having ${health}` : ` on ${nameOf(world, target)}, who has ${health}`
}

function visitClause(world: World, cell: number): string {
  const lock = shutLockAt(world, cell)
  return `${lock === null ? 'visit' : `open the ${lock.kind} at`} (${coordinatesOf(world.board, cell)})`
}

function actionClause(world: World, mind: Mind, intent: Intent): string {
  const { verb, unit, slot, target } = intent
  if (verb === Verb.Attack) return attackClause(world, mind, intent)
  if (verb === Verb.Item) return `use ${gearAt(world, unit, slot)?.id}${patientClause(world, unit, target)}`
  if (verb === Verb.Equip) return `take up ${gearAt(world, unit, slot)?.id}, so as to counter`
  if (verb === Verb.Talk) return `talk to ${nameOf(world, target)}`
  if (verb === Verb.Drop) return `set ${nameOf(world, world.chapter.passenger[unit])} down where no foe can reach`
  if (verb === Verb.Visit) return visitClause(world, intent.cell)
  if (verb !== Verb.Skill) return `${decodeCommand(world, intent).type} now`
  const { id, spec } = knownSkill(world, unit, slot)
  if (world.clock.offering !== 0) return `answer ${nameOf(world, answeredAction(world).unit)} with ${spec.name ?? id}`
  return `use ${spec.name ?? id}${target === NOBODY ? ' where it does most' : patientClause(world, unit, target)}`
}

function placeClause(world: World, mind: Mind, unit: number): string {
  const { outlook } = mind
  const veteran = new Veteran()
  listOptions(world, outlook, unit)
  outlook.commander = veteran
  prepare(world, outlook)
  outlook.commander = outlook.counsel = null
  const threats = veteran.danger.foesReaching(world, world.unit.cell[unit])
  if (threats.length === 0) return `where no foe${world.fog === null ? '' : ' in sight'} can reach it next phase`
  return `where ${threats.length === 1 ? `only ${nameOf(world, threats[0])}` : `${threats.length} foes`} can reach it`
}

/** Makes the walk, to see what it is for. */
function walkClause(world: World, mind: Mind, commander: CommanderName): string {
  const { unit } = world.inbox
  const next = new Intent()
  while (world.clock.outcome === Outcome.None && isActionInProgress(world) && awaited(world) === Awaited.Nothing)
    runFrame(world, null)
  if (world.clock.outcome !== Outcome.None) return 'move there, which ends the battle'
  if (awaited(world) !== Awaited.Action || world.stack.top?.unit !== unit) return 'move there'
  new Scripts(mind).decideAction(world, commander, unit)
  next.copy(world.inbox)
  world.inbox.clear()
  const acts = next.verb !== Verb.Wait && next.verb !== Verb.Move
  return acts ? `move there to ${actionClause(world, mind, next)}` : `move ${placeClause(world, mind, unit)}`
}

/** For the command in the inbox of a private copy, which it plays on. */
export function reasonFor(world: World, mind: Mind, commander: CommanderName): string {
  const intent = new Intent().copy(world.inbox)
  const { verb, unit } = intent
  const name = nameOf(world, unit)
  if (verb === Verb.Pass) return `${name} has no answer that is worth its price.`
  if (verb === Verb.Move) return `${name} should ${walkClause(world, mind, commander)}.`
  if (verb !== Verb.Wait) return `${name} should ${actionClause(world, mind, intent)}.`
  return canAct(world, unit)
    ? `${name} has nothing more worth doing, and stays ${placeClause(world, mind, unit)}.`
    : `${name} cannot act.`
}

export function reasonForStep(world: World, { verb, unit, slot, target }: Intent): string {
  const name = nameOf(world, unit)
  if (verb === Verb.Commit) return `${name} has nothing more worth planning.`
  if (verb === Verb.SetPrimary) return `${name} should face ${nameOf(world, target)}.`
  const { id, roles } = world.rules.cards[slot]
  if (verb === Verb.HoldReaction) return `${name} should hold ${id}, before the stamina for it is spent.`
  return `${name} should play ${id}, ${roles & CardRole.Strike ? 'to wound its foe' : 'to guard itself or set up a strike'}.`
}
