import { describe, expect, test } from 'vitest'
import { prospectOf } from '../../../scenes/sandbox/play/marks.ts'
import { menuOf } from '../../../scenes/sandbox/play/menu.ts'
import { cellOf, choose, endPhase, pickRow, togglePlay } from '../../../scenes/sandbox/play/orders.ts'
import type { Sandbox } from '../../../scenes/sandbox/state/sandbox.ts'
import { undo } from '../../../scenes/sandbox/state/time-travel.ts'
import { begin, click, settle } from './hand-play.ts'
import { coinToss } from './skirmishers.ts'

const [ADA, BEN, REX] = [
  [1, 1],
  [1, 2],
  [2, 1],
] as const
const range = { min: 0, max: 3 }
const damage = { base: 1, scaling: 'strength' }
const healing = { base: 5, scaling: 'magic' }

/** A blade does 10 + 5 - 3 = 12, a skill 1 + 10 - 3 = 8, and a heal 5. */
function field(ada: object = {}, ben: object = {}, rex: object = {}) {
  const stats = { hp: 40, strength: 10, defense: 3, magic: 0, skill: 0, speed: 0, luck: 0 }
  const fighter = { weapon: 'blade', skills: [], moveRate: 1, stats }
  return {
    melee: 'classic',
    map: { grid: 'square', width: 7, height: 4 },
    weapons: {
      blade: { weaponType: 'sword', might: 5, hit: 200, crit: 0, range: { min: 1, max: 1 } },
      rod: { weaponType: 'staff', might: 0, hit: 100, crit: 0, range: { min: 1, max: 1 }, healing: { base: 5 } },
    },
    skills: {
      mend: { range, healing, spCost: 10 },
      rain: { range, healing, aoePattern: 'circle', aoeSize: 1 },
      regrow: { range, hot: { base: 2, rounds: 2 } },
      blast: { range, damage, aoePattern: 'circle', aoeSize: 1 },
      bolt: { range, damage },
      breath: { range, damage, kind: 'sustained' },
      comet: { range, damage, kind: 'fullRound', aoePattern: 'circle', aoeSize: 1 },
      bind: { range, kind: 'reaction', seconds: 1, spCost: 20, cancels: true },
      trip: { range, kind: 'reaction', seconds: 1, cancels: true, damage },
      flinch: { range, kind: 'reaction', seconds: 1, healing },
    },
    units: [
      { ...fighter, id: 'Ada', team: 'player', at: ADA, ...ada },
      { ...fighter, id: 'Ben', team: 'player', at: BEN, ...ben },
      { ...fighter, id: 'Rex', team: 'enemy', at: REX, ...rex },
    ],
  }
}

const unit = (sandbox: Sandbox, id: string) => sandbox.match.battle.unit(id)
const awaited = (sandbox: Sandbox) => sandbox.match.battle.waitingFor

describe('a cancel', () => {
  function rexUses(skill: string, ada: string[], ben: string[] = []) {
    const sandbox = begin(field({ skills: ada }, { skills: ben }, { skills: [skill] }))
    endPhase(sandbox)
    settle(sandbox)
    click(sandbox, REX)
    choose(sandbox, { type: 'skill', skill })
    click(sandbox, ADA)
    return sandbox
  }

  test.each(['breath', 'comet'])('is not offered against %s, which it cannot stop', (skill) => {
    const sandbox = rexUses(skill, ['bind'])
    expect(awaited(sandbox)?.kind).toBe('action')
    expect(unit(sandbox, 'Ada')).toMatchObject({ sp: 100, prepaid: 0 })
    expect(sandbox.match.battle.control).toEqual({ player: 'manual', enemy: 'manual' })
  })

  test('that was not offered is no step to undo', () => {
    const sandbox = rexUses('breath', ['bind'])
    undo(sandbox)
    settle(sandbox)
    expect(awaited(sandbox)).toEqual({ kind: 'action', units: ['Rex'] })
    expect(unit(sandbox, 'Rex').remain).toBe(6)
  })

  test('is refused with the reason beside a reaction that still does something', () => {
    const sandbox = rexUses('breath', ['bind', 'trip'])
    expect(menuOf(sandbox).map(({ answer }) => answer.ok)).toEqual([false, true, true])
    choose(sandbox, { type: 'skill', skill: 'bind' })
    settle(sandbox)
    expect(sandbox.ui.notice?.text).toBe('Bind cancels only standard actions, and Breath is sustained.')
    expect(awaited(sandbox)).toMatchObject({ kind: 'reaction', units: ['Ada'] })
  })

  test('stops a standard action, and nobody is asked to stop it twice', () => {
    const sandbox = rexUses('bolt', ['bind'], ['bind'])
    choose(sandbox, { type: 'skill', skill: 'bind' })
    settle(sandbox)
    expect(awaited(sandbox)).toEqual({ kind: 'action', units: ['Rex'] })
    expect([unit(sandbox, 'Ada').hp, unit(sandbox, 'Ada').sp, unit(sandbox, 'Ben').sp]).toEqual([40, 80, 100])
  })

  test('is offered to the next unit after a pass', () => {
    const sandbox = rexUses('bolt', ['bind'], ['bind'])
    choose(sandbox, { type: 'pass' })
    settle(sandbox)
    expect(awaited(sandbox)).toMatchObject({ kind: 'reaction', units: ['Ben'] })
  })

  test('is not the only reaction that can be wasted', () => {
    const sandbox = rexUses('bolt', ['flinch'])
    choose(sandbox, { type: 'skill', skill: 'flinch' })
    settle(sandbox)
    expect(sandbox.ui.notice?.text).toContain('Ada is not hurt.')
    expect(awaited(sandbox)?.kind).toBe('reaction')
  })
})

describe('an order that would do nothing', () => {
  const kit = { skills: ['mend', 'rain', 'regrow', 'blast', 'comet'], inventory: ['rod', 'healingDraught', 'cureAll'] }
  const skill = (id: string) => ({ type: 'skill', skill: id }) as const
  const item = (id: string) => ({ type: 'item', item: id }) as const

  test.each([
    [skill('mend'), BEN, 'Ben is not hurt.'],
    [skill('rain'), BEN, 'Nobody there is hurt.'],
    [skill('blast'), [4, 1], 'That would touch nobody.'],
    [item('rod'), BEN, 'Ben is not hurt.'],
    [item('healingDraught'), ADA, 'Ada is not hurt.'],
    [item('cureAll'), ADA, 'Ada has nothing that it cures.'],
  ] as const)('%j is warned of, and given at the second asking', (choice, at, warning) => {
    const sandbox = begin(field(kit))
    click(sandbox, ADA)
    choose(sandbox, choice)
    sandbox.ui.cursor = at
    expect(prospectOf(sandbox).warning).toBe(warning)
    click(sandbox, at)
    expect(sandbox.ui.notice?.text).toContain(warning)
    expect(unit(sandbox, 'Ada').remain).toBe(6)
    click(sandbox, at)
    expect(unit(sandbox, 'Ada').remain).toBe(4)
  })

  test.each([
    [skill('mend'), BEN, { currentHp: 30 }],
    [skill('rain'), ADA, { currentHp: 30 }],
    [item('rod'), BEN, { currentHp: 30 }],
    [skill('regrow'), BEN, {}],
    [skill('comet'), [4, 1], {}],
  ] as const)('%j is given at once where it may yet do some good', (choice, at, ben) => {
    const sandbox = begin(field(kit, ben))
    click(sandbox, ADA)
    choose(sandbox, choice)
    click(sandbox, at)
    expect(unit(sandbox, 'Ada').remain).toBeLessThan(6)
  })
})

test("the roster aims at a unit's new cell while its move is provisional", () => {
  const sandbox = begin(field({ skills: ['mend'], currentHp: 30 }, {}, { at: [6, 3] }))
  click(sandbox, ADA, [0, 0])
  expect(cellOf(sandbox, 'Ada')).toEqual([0, 0])
  choose(sandbox, { type: 'skill', skill: 'mend' })
  pickRow(sandbox, 'Ada')
  settle(sandbox)
  expect(unit(sandbox, 'Ada')).toMatchObject({ at: [0, 0], hp: 35 })
})

describe('a finger', () => {
  test('sees the forecast at one tap and attacks at the next, each time', () => {
    const sandbox = begin(field())
    sandbox.ui.usesTouch = true
    click(sandbox, ADA, REX)
    expect(sandbox.ui.forecast).toEqual({ attacker: 'Ada', defender: 'Rex' })
    expect(prospectOf(sandbox).text).toMatch(/^Tap again to attack/)
    expect(unit(sandbox, 'Rex').hp).toBe(40)
    click(sandbox, REX)
    expect(unit(sandbox, 'Rex').hp).toBe(28)
    click(sandbox, REX)
    expect(unit(sandbox, 'Rex').hp).toBe(28)
  })

  test('can try an area in several places before it confirms one', () => {
    const sandbox = begin(field({ skills: ['blast'] }))
    sandbox.ui.usesTouch = true
    click(sandbox, ADA)
    choose(sandbox, { type: 'skill', skill: 'blast' })
    click(sandbox, [3, 1], [2, 0], [3, 1])
    expect(unit(sandbox, 'Rex').hp).toBe(40)
    click(sandbox, [3, 1])
    expect(unit(sandbox, 'Rex').hp).toBe(32)
  })
})

test('once a battle is over there is nothing to pause, and a restart plays on', () => {
  const sandbox = begin(coinToss(), 'ai')
  sandbox.setControl({ player: 'ai', enemy: 'ai' })
  settle(sandbox)
  togglePlay(sandbox)
  expect([sandbox.match.isOver, sandbox.ui.notice?.text]).toEqual([true, 'The battle is over.'])
  sandbox.restart()
  expect([sandbox.match.isOver, sandbox.isPlaying]).toEqual([false, true])
})
