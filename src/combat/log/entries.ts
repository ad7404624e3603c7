import {
  defeatedSentence,
  expSentence,
  gainSentences,
  healsSentence,
  levelSentence,
  statChangeSentence,
  statusSentence,
  strikeSentences,
  usesSentence,
} from '../../log/sentences.ts'
import {
  type CombatLogEntry,
  type CombatResult,
  type CombatRound,
  type SkillChange,
  type SkillDefinition,
  TurnPhase,
  type Unit,
} from '../types/index.ts'

/** When something happened. A `CombatState` will do. */
export interface LogMoment {
  readonly turnNumber: number
  readonly phase: TurnPhase
  /** 0 by default: no clock is read. */
  readonly timestamp?: number
}

const PHASE_NAMES: Readonly<Record<TurnPhase, string>> = {
  [TurnPhase.Player]: 'Player',
  [TurnPhase.Enemy]: 'Enemy',
  [TurnPhase.AllyNPC]: 'Ally',
}

export function createLogEntry({ turnNumber, phase, timestamp = 0 }: LogMoment, message: string): CombatLogEntry {
  return { turnNumber, phase, message, timestamp }
}

/** Such as `[Turn 3, Enemy] Brigand misses Aria`. */
export function formatLogEntry({ turnNumber, phase, message }: CombatLogEntry): string {
  return `[Turn ${turnNumber}, ${PHASE_NAMES[phase]}] ${message}`
}

/**
 * The entries that tell a result of `resolveCombat`, or of `executeSkill`, whose `skill` is then named first.
 * A unit that is not among `units` goes by its id.
 */
export function logCombatResult(
  result: CombatResult,
  units: readonly Pick<Unit, 'id' | 'name'>[],
  moment: LogMoment,
  skill?: Pick<SkillDefinition, 'name'>,
): CombatLogEntry[] {
  const nameOf = (id: string): string => units.find((unit) => unit.id === id)?.name ?? id
  const { attackerId, defenderId } = result
  const messages = skill ? [usesSentence(nameOf(attackerId), skill.name)] : []
  for (const round of result.rounds) {
    const target = round.targetId ?? (round.attacker === attackerId ? defenderId : attackerId)
    messages.push(...roundSentences(round, nameOf(round.attacker), nameOf(target)))
  }
  if (result.attackerExpGained > 0) messages.push(expSentence(nameOf(attackerId), result.attackerExpGained))
  if (result.defenderExpGained > 0) messages.push(expSentence(nameOf(defenderId), result.defenderExpGained))
  for (const levelUp of [result.attackerLevelUp, result.defenderLevelUp]) {
    if (!levelUp) continue
    const name = nameOf(levelUp.unitId)
    messages.push(levelSentence(name, levelUp.newLevel), ...gainSentences(name, levelUp.statGains, levelUp.newSkills))
  }
  return messages.map((message) => createLogEntry(moment, message))
}

/** One round of a `CombatResult`, between units of these names. */
function roundSentences(round: CombatRound, unit: string, target: string): string[] {
  const changes = round.changes?.map((change) => changeSentence(target, change)) ?? []
  if (round.effect === 'none') return changes
  if (round.effect === 'healing') return [healsSentence(unit, target, round.damage), ...changes]
  const death = round.defenderHPAfter <= 0 ? [defeatedSentence(target)] : []
  return [...strikeSentences(unit, target, round.hit, round.crit, round.damage), ...death, ...changes]
}

function changeSentence(unit: string, change: SkillChange): string {
  if ('stats' in change) return statChangeSentence(unit, change.stats)
  return statusSentence(unit, change.status, change.kind === 'status' ? 'apply' : 'resist')
}
