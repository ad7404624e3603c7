import {
  DefeatCondition,
  type DefeatConditionDef,
  type Position,
  type Unit,
  VictoryCondition,
  type VictoryConditionDef,
} from '../shared/types.ts'

/** Whether any victory is met. `ProtectTarget` guards the others, and alone says whether its target lives. */
export function checkVictoryConditions(conditions: VictoryConditionDef[], units: Unit[], turnNumber: number): boolean {
  const isMet = (condition: VictoryConditionDef): boolean => isVictoryMet(condition, units, turnNumber)
  const guards = conditions.filter(({ type }) => type === VictoryCondition.ProtectTarget)
  const goals = conditions.filter(({ type }) => type !== VictoryCondition.ProtectTarget)
  return guards.every(isMet) && (goals.length > 0 ? goals.some(isMet) : guards.length > 0)
}

/** Whether any defeat is met. */
export function checkDefeatConditions(conditions: DefeatConditionDef[], units: Unit[], turnNumber: number): boolean {
  return conditions.some((condition) => isDefeatMet(condition, units, turnNumber))
}

function isVictoryMet(condition: VictoryConditionDef, units: Unit[], turnNumber: number): boolean {
  const { type, targetUnitId, targetPosition, surviveTurns } = condition
  switch (type) {
    case VictoryCondition.Rout:
      return isWipedOut('enemy', units)
    case VictoryCondition.BossKill:
      return hasFallen(targetUnitId, units)
    case VictoryCondition.Survive:
      return surviveTurns !== undefined && turnNumber >= surviveTurns
    case VictoryCondition.ReachLocation:
      return units.some((unit) => unit.team === 'player' && standsOn(unit, targetPosition))
    case VictoryCondition.Seize:
      return units.some((unit) => maySeize(unit, targetUnitId) && standsOn(unit, targetPosition))
    case VictoryCondition.ProtectTarget:
      return units.some((unit) => unit.id === targetUnitId && unit.isAlive)
    default:
      throw unknownCondition('victory', type, VictoryCondition)
  }
}

function isDefeatMet(condition: DefeatConditionDef, units: Unit[], turnNumber: number): boolean {
  const { type, protectedUnitId, turnLimit } = condition
  switch (type) {
    case DefeatCondition.LordDies:
      return hasFallen(protectedUnitId, units) || units.some((unit) => unit.isLord === true && !unit.isAlive)
    case DefeatCondition.AllUnitsDie:
      return isWipedOut('player', units)
    case DefeatCondition.ProtectedUnitDies:
      return hasFallen(protectedUnitId, units)
    case DefeatCondition.TimerExpires:
      return turnLimit !== undefined && turnNumber > turnLimit
    default:
      throw unknownCondition('defeat', type, DefeatCondition)
  }
}

function isWipedOut(team: Unit['team'], units: Unit[]): boolean {
  return !units.some((unit) => unit.team === team && unit.isAlive)
}

function hasFallen(id: string | undefined, units: Unit[]): boolean {
  return units.some((unit) => unit.id === id && !unit.isAlive)
}

function maySeize(unit: Unit, named: string | undefined): boolean {
  return named === undefined ? unit.team === 'player' && unit.isLord === true : unit.id === named
}

function standsOn({ isAlive, position }: Unit, cell: Position | undefined): boolean {
  return isAlive && cell !== undefined && position?.x === cell.x && position.y === cell.y
}

function unknownCondition(kind: string, type: never, known: Record<string, string>): TypeError {
  return new TypeError(`Unknown ${kind} condition "${type}". Use one of ${Object.values(known).join(', ')}.`)
}
