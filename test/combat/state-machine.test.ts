import { describe, expect, test } from 'vitest'
import {
  acceptsInput,
  type CombatInput,
  type CombatState,
  CombatStateType,
  createCombatState,
  reduceCombatState,
  restoreUnit,
  TurnPhase,
} from '../../src/combat/index.ts'
import { unit } from './fixtures.ts'

const FROM = { x: 1, y: 1 }
const TO = { x: 3, y: 1 }
const given = (state: CombatState, ...inputs: CombatInput[]) => inputs.reduce(reduceCombatState, state)

const deploy = createCombatState()
const unitSelect = given(deploy, { type: 'confirmDeployment' })
const moveSelect = given(unitSelect, { type: 'selectUnit', unitId: 'A' }, { type: 'showRanges', movementRange: [TO] })
const actionSelect = given(moveSelect, { type: 'selectDestination', from: FROM, to: TO })
const targetSelect = given(actionSelect, { type: 'selectAction', action: 'attack' })
const animation = given(targetSelect, { type: 'confirmTarget' })
const enemyTurn = given(unitSelect, { type: 'endPlayerPhase' })

describe('a turn', () => {
  test('starts with deployment, in the player phase of turn 1', () => {
    expect(deploy).toMatchObject({ stateType: 'deploy', phase: 'player', turnNumber: 1, selectedUnitId: null })
  })

  test('confirming deployment leads to selecting a unit', () => expect(unitSelect.stateType).toBe('unitSelect'))

  test('selecting a unit leads to selecting its move', () => {
    expect(moveSelect).toMatchObject({ stateType: 'moveSelect', selectedUnitId: 'A', movementRange: [TO] })
  })

  test("selecting another unit forgets the first one's range", () => {
    expect(given(moveSelect, { type: 'selectUnit', unitId: 'B' })).toMatchObject({
      selectedUnitId: 'B',
      movementRange: [],
    })
  })

  test('a destination leads to the actions, and notes the way back', () => {
    expect(actionSelect).toMatchObject({
      stateType: 'actionSelect',
      cursorPosition: TO,
      undoStack: [{ unitId: 'A', previousPosition: FROM, previousHasMoved: false }],
    })
  })

  test.each(['attack', 'skill', 'item'] as const)('%s leads to selecting a target', (action) => {
    expect(given(actionSelect, { type: 'selectAction', action }).stateType).toBe('targetSelect')
  })

  test('waiting leads back to selecting a unit, and the move stands', () => {
    expect(given(actionSelect, { type: 'selectAction', action: 'wait' })).toMatchObject({
      stateType: 'unitSelect',
      selectedUnitId: null,
      undoStack: [],
    })
  })

  test('confirming a target leads to the animation, and the move stands', () => {
    expect(animation).toMatchObject({ stateType: 'animation', selectedUnitId: 'A', undoStack: [] })
  })

  test('the move alone may be confirmed', () => {
    expect(given(actionSelect, { type: 'confirmMove' })).toMatchObject({ stateType: 'animation', undoStack: [] })
  })

  test('the end of the animation leads back to selecting a unit', () => {
    expect(given(animation, { type: 'finishAnimation' })).toMatchObject({
      stateType: 'unitSelect',
      selectedUnitId: null,
    })
  })

  test.each(['victory', 'defeat', 'draw'] as const)('an animation or the enemy turn may end in %s', (outcome) => {
    expect(given(animation, { type: 'finishAnimation', outcome }).stateType).toBe(outcome)
    expect(given(enemyTurn, { type: 'endEnemyPhase', outcome })).toMatchObject({ stateType: outcome, turnNumber: 1 })
  })

  test("the enemy's turn follows the player's, in the same turn number", () => {
    expect(enemyTurn).toMatchObject({ stateType: 'enemyTurn', phase: 'enemy', turnNumber: 1 })
  })

  test("a new turn follows the enemy's", () => {
    expect(given(enemyTurn, { type: 'endEnemyPhase' })).toMatchObject({
      stateType: 'unitSelect',
      phase: 'player',
      turnNumber: 2,
    })
  })
})

describe('going back', () => {
  test('undo leads from the actions to selecting a unit, with the cursor where the unit stood', () => {
    expect(given(actionSelect, { type: 'undo' })).toMatchObject({
      stateType: 'unitSelect',
      selectedUnitId: null,
      cursorPosition: FROM,
      undoStack: [],
    })
  })

  test('the undo record restores its own unit and no other', () => {
    const moved = { position: TO, hasMoved: true }
    expect(restoreUnit(unit('A', {}, moved), actionSelect.undoStack[0])).toMatchObject({
      position: FROM,
      hasMoved: false,
    })
    expect(restoreUnit(unit('B', {}, moved), actionSelect.undoStack[0])).toMatchObject(moved)
  })

  test('cancelling an aim leaves no trace', () => expect(given(targetSelect, { type: 'cancel' })).toEqual(actionSelect))
  test('cancelling a selection leaves no trace', () =>
    expect(given(moveSelect, { type: 'cancel' })).toEqual(unitSelect))
  test('a confirmed action cannot be undone', () => expect(given(animation, { type: 'undo' })).toBe(animation))
})

describe('the machine', () => {
  const INPUTS: CombatInput[] = [
    { type: 'confirmDeployment' },
    { type: 'selectUnit', unitId: 'B' },
    { type: 'selectDestination', from: FROM, to: TO },
    { type: 'confirmMove' },
    { type: 'selectAction', action: 'attack' },
    { type: 'confirmTarget' },
    { type: 'finishAnimation' },
    { type: 'endPlayerPhase' },
    { type: 'endEnemyPhase' },
    { type: 'undo' },
    { type: 'cancel' },
  ]

  test.each([
    ['confirmDeployment', deploy],
    ['selectUnit endPlayerPhase', unitSelect],
    ['selectUnit selectDestination cancel', moveSelect],
    ['confirmMove selectAction undo cancel', actionSelect],
    ['confirmTarget cancel', targetSelect],
    ['finishAnimation', animation],
    ['endEnemyPhase', enemyTurn],
    ['', given(animation, { type: 'finishAnimation', outcome: 'victory' })],
  ])('has a state that accepts just [%s], and is never itself changed', (accepted, state) => {
    const before = structuredClone(state)
    const names = (inputs: CombatInput[]) => inputs.map((input) => input.type).join(' ')
    expect(names(INPUTS.filter((input) => reduceCombatState(state, input) !== state))).toBe(accepted)
    expect(names(INPUTS.filter((input) => acceptsInput(state, input.type)))).toBe(accepted)
    expect(state).toEqual(before)
  })

  test('follows a battle from any state, dropping what was provisional', () => {
    const reaction = { stateType: CombatStateType.Reaction, phase: TurnPhase.Enemy, turnNumber: 4, selectedUnitId: 'B' }
    expect(given(targetSelect, { type: 'follow', ...reaction })).toMatchObject({ ...reaction, undoStack: [] })
  })

  test('appends to its log', () => {
    const entry = (message: string) => ({ turnNumber: 1, phase: TurnPhase.Player, message, timestamp: 0 })
    const state = given(deploy, { type: 'log', entries: [entry('one')] }, { type: 'log', entries: [entry('two')] })
    expect(state.combatLog.map(({ message }) => message)).toEqual(['one', 'two'])
  })
})
