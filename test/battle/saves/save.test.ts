import { crc32 } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { createBattle, loadBattle } from '../../../src/battle/create-battle.ts'
import { isRecord } from '../../../src/history/record.ts'
import { worldOf } from '../../../src/questions/battle-view.ts'
import type { StoredColumn } from '../../../src/saves/container.ts'
import { isSave } from '../../../src/saves/save.ts'
import { SaveError } from '../../../src/saves/save-error.ts'
import { forge } from '../../soak/files.ts'
import { scene, unit } from '../../support/battles.ts'
import { MANUAL, midExchange, midReaction, play } from './stored-battles.ts'

type Columns = Map<string, StoredColumn>

const SAVE = midExchange().save()

function refusal(bytes: Uint8Array) {
  try {
    loadBattle(bytes)
  } catch (error) {
    if (error instanceof SaveError) return `${error.fault}: ${error.message}`
    throw error
  }
  return 'loaded'
}

function withWord(at: number, value: number, signed = true) {
  const bytes = Buffer.from(SAVE)
  bytes.writeUInt32LE(value, at)
  if (signed) bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4)
  return bytes
}

function withValue(save: Uint8Array, name: string, at: number, value: number) {
  return forge(save, 'save', (_, columns) => {
    const { data } = columns.get(name) as StoredColumn
    data[at] = value
  })
}

const withColumns = (change: (columns: Columns) => void) => forge(SAVE, 'save', (_, columns) => change(columns))

describe('a save', () => {
  test.each([midReaction, midExchange])('loads to the same battle, which saves to the same bytes: %#', (make) => {
    const battle = make()
    const loaded = loadBattle(battle.save(), { control: MANUAL })
    expect([loaded.hash(), loaded.units(), loaded.waitingFor]).toEqual([
      battle.hash(),
      battle.units(),
      battle.waitingFor,
    ])
    expect(loaded.scenario).toEqual(battle.scenario)
    expect(loaded.save()).toEqual(battle.save())
  })

  test('keeps a command that was accepted and not yet carried out, and the seed', () => {
    const battle = createBattle(midReaction().scenario, { control: MANUAL, seed: 'other' })
    battle.run()
    battle.submit({ type: 'move', unit: '1P', to: [0, 0] })
    const loaded = play(loadBattle(battle.save(), { control: MANUAL }))
    expect([loaded.unit('1P').at, loaded.seed]).toEqual([[0, 0], 'other'])
  })

  test('is under AI unless told otherwise, and keeps its result', () => {
    const battle = loadBattle(SAVE)
    battle.run()
    expect(battle.result).not.toBeNull()
    expect(loadBattle(battle.save()).result).toEqual(battle.result)
  })

  test('keeps its own catalogues, whatever has been built in since', () => {
    const fresh = createBattle(midExchange().scenario).save()
    const older = forge(fresh, 'save', (header) => {
      const { cards } = header.scenario as { cards: Record<string, unknown> }
      delete cards.thrust
    })
    expect(loadBattle(fresh).exchange('1P').hand).toContain('thrust')
    expect(loadBattle(older).exchange('1P').hand).not.toContain('thrust')
  })

  test('is laid out as documented', () => {
    const bytes = Buffer.from(SAVE)
    expect(bytes.toString('latin1', 0, 12)).toBe('\x89WCLKSAV\r\n\x1a\n')
    expect([bytes.readUInt32LE(12), bytes.readUInt32LE(16)]).toEqual([1, bytes.length])
    expect(bytes.readUInt32LE(bytes.length - 4)).toBe(crc32(bytes.subarray(0, -4)))
    const body = 24 + bytes.readUInt32LE(20)
    const { columns, scenario } = JSON.parse(bytes.toString('utf8', 24, body))
    expect(scenario.weapons.stick.might).toBe(5)
    expect(columns.slice(0, 3)).toEqual([
      { name: 'unit.life', type: 'u8', stride: 1, length: 4 },
      { name: 'unit.cell', type: 'i32', stride: 1, length: 4 },
      { name: 'unit.hp', type: 'i32', stride: 1, length: 4 },
    ])
    expect([1, 2, 3].map((row) => bytes.readInt32LE(body + 4 + 16 + row * 4))).toEqual([36, 40, 40])
  })

  test('is known by its first bytes, may lie anywhere in a buffer, and is not kept hold of', () => {
    expect([
      isSave(SAVE.subarray(0, 8)),
      isRecord(SAVE),
      isSave(new Uint8Array(0)),
      isSave(Buffer.from('{"map":{}}')),
    ]).toEqual([true, false, false, false])
    const shifted = Buffer.concat([Buffer.alloc(3), SAVE]).subarray(3)
    const battle = loadBattle(shifted)
    shifted.fill(0)
    expect(battle.save()).toEqual(SAVE)
  })

  test('has its columns matched by name, whatever their order or type; one that is missing is blank', () => {
    const rewritten = withColumns((columns) => {
      const all = [...columns.values()].reverse()
      columns.clear()
      for (const column of all) columns.set(column.name, { ...column, data: Float64Array.from(column.data) })
      columns.set('ai.grudges', { name: 'ai.grudges', stride: 1, data: Int32Array.of(1) })
    })
    expect(loadBattle(rewritten).save()).toEqual(SAVE)
    const older = loadBattle(withColumns((columns) => columns.delete('unit.damageTaken')))
    expect(older.unit('1P')).toMatchObject({ hp: 36, damageTaken: 0 })
  })
})

describe('a bad file is refused with its cause', () => {
  test('truncated anywhere', () => {
    expect(refusal(SAVE.subarray(0, 500))).toBe(
      `truncated: the save is truncated: it has 500 of its ${SAVE.length} bytes`,
    )
    for (const length of [0, 1, 7, 8, 12, 23, 27, 28, SAVE.length - 1])
      expect(refusal(SAVE.subarray(0, length))).toMatch(/^truncated/)
  })

  test('altered in any byte, or added to', () => {
    for (let at = 20; at < SAVE.length; at += 211)
      expect(refusal(SAVE.with(at, SAVE[at] ^ 1))).toMatch(/^altered: .*checksum/)
    for (let at = 0; at < 20; at++) expect(refusal(SAVE.with(at, SAVE[at] ^ 1))).not.toBe('loaded')
    expect(refusal(Buffer.concat([SAVE, Buffer.from('\n')]))).toMatch(/^altered/)
    expect(refusal(Buffer.from(Buffer.from(SAVE).toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))).toMatch(
      /copied as text/,
    )
  })

  test('foreign', () => {
    expect(refusal(Buffer.from('{ "map": {}, "units": [] }'))).toBe('foreign: this is not a Warclock save')
    expect(refusal(midExchange().record())).toBe('foreign: this is a Warclock record, not a save')
    expect(() => loadBattle('file.save' as never)).toThrow('A save is a Uint8Array, not string')
  })

  test('newer', () => {
    expect(refusal(withWord(12, 2, false))).toMatch(/^newer: .*version 2, and this one reads up to 1/)
    const added = withColumns((columns) => columns.set('', { name: 'unit.morale', stride: 1, data: Int32Array.of(1) }))
    expect(refusal(added)).toMatch(/^newer: .*unit\.morale/)
  })

  test('whatever sizes it claims', () => {
    expect(refusal(withWord(16, 0xffffffff))).toMatch(/^truncated/)
    expect(refusal(withWord(20, 0xffffffff))).toMatch(/header runs past its end/)
    const text = Buffer.from(SAVE).toString('latin1')
    const claim = '"name":"unit.life","type":"u8","stride":1,"length":4'
    const bytes = Buffer.from(text.replace(claim, '"name":"l","type":"f64","stride":1,"length":99999e10'), 'latin1')
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4)
    expect(refusal(bytes)).toMatch(/column l runs past its end/)
    const deep = withColumns((columns) =>
      columns.set('pending.work', { name: 'pending.work', stride: 1, data: new Uint8Array(1e6) }),
    )
    expect(refusal(deep)).toMatch(/pending\.work has too many values/)
  })

  test('with a header that no battle wrote', () => {
    const withField = (fields: object) => refusal(forge(SAVE, 'save', (header) => Object.assign(header, fields)))
    expect(withField({ seed: 7 })).toMatch(/^invalid: .*header\.seed/)
    expect(withField({ scenario: { map: { width: 0 }, units: [] } })).toMatch(/its scenario is refused: /)
    expect(withField({ plugins: [{ name: 'mine', version: 1 }] })).toMatch(/needs the plugin "mine" \(version 1\)/)
    expect(withField({ queuedChanges: [{ path: 'melee', value: 'classic' }] })).toMatch(
      /its change to melee is refused/,
    )
  })

  const cellOfE1 = worldOf(midExchange()).unit.cell[2]
  test.each([
    ['unit.cell', 1, 99_999, /unit\.cell cannot hold 99999 in row 1/],
    ['unit.cell', 1, 1, /unit\.cell cannot hold 1 in row 1/],
    ['unit.cell', 1, cellOfE1, /E1 shares its cell/],
    ['unit.hp', 2, 0, /E1 .*no HP only if it is dead/],
    ['unit.statuses', 2, 1, /E1 .*statuses/],
    ['stickies.patch', 2, 0, /1P .*stickies/],
    ['engagements.foe', 6, 1, /engagements of 1P/],
    ['timeline.card', 0, 999, /timeline\.card cannot hold 999/],
    ['timeline.modifiers', 0, 255, /seat 0/],
    ['seat.unit', 1, 1, /seat 1/],
    ['clock.stage', 0, 2, /does not fit the stage/],
    ['clock.phase', 0, 0.5, /clock\.phase cannot be 0\.5/],
    ['clock.phase', 0, 40_001, /clock\.phase cannot be 40001/],
    ['clock.offering', 0, 7, /reactions under way/],
    ['pending.work', 0, 7, /no possible order/],
    ['pending.target', 1, 9, /entry 1 of the work/],
    ['inbox.verb', 0, 3, /waiting command/],
  ])('with nonsense in %s[%i] = %d under a good checksum', (name, at, value, cause) => {
    const battle = play(midExchange(), { type: 'play', unit: 'E2', card: 'poke', modifiers: ['high'] })
    expect(refusal(withValue(battle.save(), name, at, value))).toMatch(cause)
  })
})

test('a save that marks an empty skill slot as used still answers', () => {
  const units = [unit('P', [0, 0]), unit('E', [5, 5], { skills: ['steelNerves'] })]
  const battle = createBattle(scene({ units }), { control: MANUAL })
  battle.run()
  // P has the first slot after that of nobody, and no skill for it.
  const data = Int32Array.of(0, battle.phase, 0)
  const forged = forge(battle.save(), 'save', (_, columns) =>
    columns.set('cooldowns.usedPhase', { name: 'cooldowns.usedPhase', stride: 1, data }),
  )
  expect(loadBattle(forged).positionKey()).toBe(battle.positionKey())
})
