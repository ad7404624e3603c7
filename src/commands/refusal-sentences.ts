import { Status } from '../../components/definitions/vocabulary.ts'
import { Stage } from '../../components/state/clock.ts'
import { Verb } from '../../components/state/intent.ts'
import { Step, Work } from '../../components/state/pending.ts'
import type { World } from '../../components/world.ts'
import { PLANNING_SENTENCES } from '../../systems/protocol/planning-refusals.ts'
import type { Reason, Refusal } from '../../systems/protocol/refusals.ts'
import { nextRemain } from '../../systems/queries/fighters.ts'
import { canMove } from '../../systems/queries/movement.ts'
import { idOf } from '../../systems/queries/names.ts'
import { statusTurnsOf } from '../../systems/queries/units.ts'
import { planningSentence } from './planning-sentences.ts'

/** `{name}` is a field of the command, or one of `FIGURES`. */
const SENTENCES: Readonly<Record<Reason, string>> = {
  ...PLANNING_SENTENCES,
  invalid_command: 'That is not a well-formed {type} command.',
  battle_over: 'The battle is over.',
  busy: '{whyBusy}',
  free_only: 'Only free actions are allowed while a phase begins or ends.',
  not_your_turn: "It is not {unit}'s turn.",
  not_your_unit: '{unit} is not on the {side} side.',
  not_manual: '{unit} is under AI control.',
  window_open: '{actor} has to wait before {unit} can act.',
  already_acted: '{unit} has already had its turn in this phase.',
  not_offered: '{unit} has not been offered a reaction.',
  not_deploying: "Only the player's units can be deployed, and only before the battle starts.",
  not_deployment_cell: '{place} is not a deployment cell.',
  unknown_unit: 'There is no unit called "{unit}".',
  unit_dead: '{unit} has been defeated.',
  not_arrived: '{unit} has not arrived yet.',
  cannot_act: '{unit} is {disabled} and cannot act.',
  charging: '{unit} is charging a skill and cannot act.',
  silenced: '{unit} is silenced and cannot use magic.',
  cannot_move: '{unit} {immobile}.',
  off_map: '{place} is not on the map.',
  already_there: '{unit} is already at {place}.',
  impassable: '{unit} cannot stand on {place}.',
  occupied: '{place} is occupied.',
  no_path: '{unit} has no way through to {place}.',
  slowed: 'A patch on the way would slow {unit} too much to take the first step.',
  insufficient_time: 'That takes {seconds} s, and {unit} has {secondsLeft} s left.',
  insufficient_energy: 'That costs {energy} energy, and {unit} has {energyLeft}.',
  insufficient_sp: '{skill} costs {sp} SP, and {unit} has {spLeft}.',
  on_cooldown: '{skill} is still cooling down.',
  already_used: '{unit} has already used {skill} in this phase.',
  cancelled_this_window: 'That action was cancelled, and cannot be repeated in this turn.',
  needs_full_time: "{skill} has to be a turn's first action, with all its time left.",
  not_in_extra_window: 'Only standard and free actions are allowed in an extra window.',
  reaction_only: "{skill} can only answer an enemy's action.",
  reaction_too_slow: '{skill} takes longer than the action that it would answer.',
  passive_skill: '{skill} is passive: it is always at work.',
  unknown_skill: '{unit} does not know a skill called "{skill}".',
  unknown_target: 'There is no unit called "{target}"{inSight}.',
  invalid_target: '{aim} is not a valid target for {means}.',
  target_dead: '{target} has already been defeated.',
  out_of_range: '{aim} is out of range for {means}{whyNoNearer}.',
  no_line_of_sight: '{unit} has no line of sight to {aim}{whyNoLine}.',
  attack_forbidden: 'The rules do not let {unit} make that attack now.',
  no_weapon: '{unit} has no weapon equipped.',
  not_a_weapon: '{gear} is not a weapon to fight with.',
  cannot_wield: "{unit}'s class cannot wield {gear}.",
  not_usable: '{gear} is not an item or a healing staff.',
  not_carried: '{unit} does not carry "{gear}".',
  weapon_broken: '{gear} is broken.',
  used_up: '{gear} is used up.',
  cannot_promote: '{gear} cannot promote {aim}{toClass}.',
  level_too_low: '{aim} cannot be promoted before level {promotionLevel}.',
  no_footing: 'Once promoted, {aim} could not stand where it does.',
  trade_not_allowed: 'This battle has no trading; tuning.trade allows it.',
  rescue_not_allowed: 'This battle has no rescuing; tuning.rescue allows it.',
  not_adjacent: '{unit} has to stand next to {aim}.',
  not_on_cell: '{unit} has to stand on {place} to visit it.',
  not_a_friend: "{target} is not on {unit}'s side.",
  inventory_full: '{receiver} has no room; swap with both "give" and "take".',
  target_lacks_item: '{target} does not carry "{take}".',
  carried: '{unit} is being carried.',
  already_carrying: '{carrier} is already carrying someone.',
  carries_nobody: '{unit} carries nobody.',
  nothing_to_visit: 'There is nothing for {unit} to visit {where}.',
  no_key: '{unit} has no key for that lock.',
  nothing_to_say: '{unit} has nothing to say to {target}.',
  invalid_path: '"{path}" names nothing in the scenario.',
  invalid_value: 'That value does not suit "{path}".',
  needs_restart: '"{path}" shapes the battle, so changing it needs a restart.',
}

type Fields = Readonly<Record<string, unknown>>

function whyBusy(world: World): string {
  if (world.clock.offering !== 0) return `${idOf(world, world.clock.offeredTo)} has to react or pass first.`
  const { top } = world.stack
  if (world.inbox.verb !== Verb.None) return 'The last command has yet to be carried out: call run or step first.'
  if (top?.step === Step.Plan) return 'Everyone in the exchange has to commit first.'
  if (top?.work === Work.ExtraWindow) return `${idOf(world, top.unit)} has to finish its extra window first.`
  return world.clock.stage === Stage.Due
    ? 'Input is locked while charged skills resolve.'
    : 'Another action is being resolved.'
}

function place({ to, at }: Fields): string {
  return `(${String(to ?? at)})`
}

function whyNoNearer(world: World, unit: number, command: Fields): string {
  if (command.type === 'attack')
    return canMove(world, unit) ? ', and there is no way nearer' : `, and ${String(command.unit)} cannot move`
  const onItself = command.at === undefined && (command.target ?? command.unit) === command.unit
  return onItself && world.clock.offering === 0 ? ', whose range does not start at 0' : ''
}

const ADJECTIVES: ReadonlyMap<string, string> = new Map([
  ['sleep', 'asleep'],
  ['stun', 'stunned'],
  ['frozen', 'frozen'],
])

/** The first of its statuses that sets this bit, as a word to follow "is". */
function stateOf(world: World, unit: number, bit: Status): string {
  const name =
    world.rules.statuses.find(({ bits }, status) => bits & bit && statusTurnsOf(world, unit, status) > 0)?.name ?? ''
  return ADJECTIVES.get(name) ?? `under ${name}`
}

const FIGURES: Readonly<Record<string, (world: World, unit: number, command: Fields) => unknown>> = {
  whyBusy,
  whyNoNearer,
  inSight: ({ fog }) => (fog === null ? '' : ' in sight'),
  whyNoLine: (_world, _unit, command) => (command.type === 'attack' ? ', and cannot walk to a cell that has one' : ''),
  actor: (world) => idOf(world, world.stack.top?.unit ?? 1),
  place: (_world, _unit, command) => place(command),
  aim: (_world, _unit, command) => command.target ?? (command.at === undefined ? command.unit : place(command)),
  means: (_world, _unit, command) =>
    command.skill ?? command.item ?? (command.type === 'attack' ? 'an attack' : `a ${String(command.type)}`),
  gear: (_world, _unit, command) =>
    command.item ?? command.give ?? command.weapon ?? `${String(command.unit)}'s weapon`,
  toClass: (_world, _unit, command) => (command.class === undefined ? '' : ` to "${String(command.class)}"`),
  receiver: (_world, _unit, command) => (command.give === undefined ? command.unit : command.target),
  carrier: (world, unit, command) => (world.chapter.passenger[unit] ? command.unit : command.target),
  where: (_world, _unit, command) => (command.at === undefined ? 'here' : `at ${place(command)}`),
  promotionLevel: ({ rules }) => rules.tuning.promotionLevel,
  disabled: (world, unit) => stateOf(world, unit, Status.Disabled),
  immobile: (world, unit) =>
    world.unit.statuses[unit] & Status.Frozen
      ? `is ${stateOf(world, unit, Status.Frozen)} and cannot move`
      : 'cannot move',
  seconds: ({ scratch: { quote } }) => quote.seconds + quote.walkSeconds,
  secondsLeft: (world, unit) => (world.clock.offering !== 0 ? nextRemain(world, unit) : world.unit.remain[unit]),
  energy: ({ scratch: { quote }, rules }) => quote.energy + quote.walkSeconds * rules.tuning.moveEnergyPerSecond,
  energyLeft: (world, unit) => world.unit.energy[unit],
  sp: (world) => world.scratch.quote.sp,
  spLeft: (world, unit) => world.unit.sp[unit],
}

/** Words a refusal. Call it right after the precheck, whose quote gives the figures. */
export function refuse(world: World, reason: Reason, command: object): Refusal {
  const fields: Fields = { ...command }
  const unit = world.roster.byId.get(String(fields.unit)) ?? 0
  const message =
    planningSentence(world, unit, reason, fields) ??
    SENTENCES[reason].replace(/\{(\w+)\}/g, (_, name: string) =>
      String(FIGURES[name]?.(world, unit, fields) ?? fields[name]),
    )
  return { ok: false, reason, message }
}
