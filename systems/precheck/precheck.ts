import type { Fog } from '../../components/fog.ts'
import { Outcome } from '../../components/state/clock.ts'
import { type Intent, isImmediate, isPlanning, Verb } from '../../components/state/intent.ts'
import { Life } from '../../components/state/unit.ts'
import type { World } from '../../components/world.ts'
import { precheckPlanning } from '../exchange/planning.ts'
import { lookAs, lookAsAll } from '../fog/lens.ts'
import type { Reason } from '../protocol/refusals.ts'
import { fogOver } from '../queries/fog.ts'
import { precheckAttack } from './attack.ts'
import { precheckInteraction } from './interactions.ts'
import { precheckEquip, precheckItem } from './item.ts'
import { precheckDeploy, precheckMove } from './move.ts'
import { checkAble } from './price.ts'
import { precheckSkill } from './skill.ts'
import { checkTurn } from './turn.ts'

/** Whether `intent.unit` is in a position to give a command of that sort at all. */
export function checkStanding(world: World, intent: Intent): Reason | null {
  if (world.clock.outcome !== Outcome.None) return 'battle_over'
  const life = world.unit.life[intent.unit]
  if (life !== Life.Alive) return life === Life.Dead ? 'unit_dead' : life === Life.Carried ? 'carried' : 'not_arrived'
  return isImmediate(intent.verb) ? null : checkTurn(world, intent)
}

/**
 * The one gate for every command: null, or why it is refused. It changes nothing but scratch,
 * where it leaves the quote and the route of an action.
 */
export function precheck(world: World, intent: Intent): Reason | null {
  const { verb } = intent
  const refusal = checkStanding(world, intent)
  if (refusal !== null || verb === Verb.Wait) return refusal
  if (isPlanning(verb)) return precheckPlanning(world, intent)
  if (verb === Verb.Deploy) return precheckDeploy(world, intent)
  if (verb === Verb.Pass) return world.clock.offering === 0 ? 'not_offered' : null
  const fog = fogOver(world)
  return (
    checkAble(world, intent.unit) ?? (fog === null ? precheckAction(world, intent) : precheckInFog(world, fog, intent))
  )
}

/** As `precheck`, for the command in the inbox. One that passes is not asked about twice. */
export function precheckInbox(world: World): Reason | null {
  const { inbox } = world
  // A plugin's system may have changed anything since, and fog what is known.
  if (inbox.checked === true && world.plugins === null && world.fog === null) return null
  const refusal = precheck(world, inbox)
  inbox.checked = refusal === null
  return refusal
}

/** Puts the command in the inbox if it passes. */
export function orderIfAllowed(world: World, intent: Intent): boolean {
  if (precheck(world, intent) !== null) return false
  world.inbox.copy(intent).checked = true
  return true
}

/** An action is judged by what its side knows, so that neither a refusal nor a route tells of an unseen foe. */
function precheckInFog(world: World, fog: Fog, intent: Intent): Reason | null {
  lookAs(world, fog, world.unit.side[intent.unit])
  try {
    return precheckAction(world, intent)
  } finally {
    lookAsAll(world, fog)
  }
}

/**
 * Whether a command that is already in the inbox, or in a record, goes ahead. Stored battles hold walks that are
 * refused as `slowed` when given, and must play as they did: they go nowhere.
 */
export function isCarriedOut(refusal: Reason | null): boolean {
  return refusal === null || refusal === 'slowed'
}

function precheckAction(world: World, intent: Intent): Reason | null {
  switch (intent.verb) {
    case Verb.Attack:
      return precheckAttack(world, intent)
    case Verb.Move:
      return precheckMove(world, intent)
    case Verb.Skill:
      return precheckSkill(world, intent)
    case Verb.Item:
      return precheckItem(world, intent)
    case Verb.Equip:
      return precheckEquip(world, intent)
    default:
      return precheckInteraction(world, intent)
  }
}
