import { describe, expect, it } from 'vitest'
import { DEFAULT_TUNING } from '../../components/definitions/tuning.ts'
import { describePath, getPath, parseScenario, setPath, settingsUnder } from '../../src/scenario/index.ts'
import { RICH } from './fixtures.ts'

const rich = parseScenario(RICH)

describe('describePath', () => {
  it('gives a constant its slider, limit, group and default', () => {
    expect(describePath(rich, 'tuning.critMultiplier')).toEqual({
      ...{ path: 'tuning.critMultiplier', kind: 'number', min: 0, max: 10, step: 0.1, whole: false, options: [] },
      ...{ limit: { min: 0, max: 1000 }, group: 'Strikes', value: 2.5, initial: 3, live: true },
      about: 'Damage multiplier of a critical hit',
    })
  })

  it.each([
    ['units.1P.stats.speed', { kind: 'number', whole: true, value: 3, initial: 5, group: 'stats' }],
    ['units.1P.isLord', { kind: 'flag', value: true, initial: false }],
    [
      'units.1P.offHand',
      { kind: 'choice', options: expect.arrayContaining([null, 'shield', 'ironDagger']), value: null },
    ],
    ['units.1P.class', { kind: 'choice', options: expect.arrayContaining(['monk']), initial: 'warrior', live: false }],
    ['units.1P.leash', { kind: 'number', value: undefined }],
    [
      'weapons.ironAxe.might',
      {
        value: 20,
        initial: parseScenario({ ...RICH, weapons: { pike: { weaponType: 'axe' } } }).weapons.ironAxe.might,
      },
    ],
    ['weapons.pike.manoeuvrePenalty', { value: 1, whole: false }],
    ['tuning.hitModel', { kind: 'choice', options: ['single', 'average'] }],
    ['cards.thrust.stamina', { kind: 'number', value: 5, initial: 3, step: 0.5 }],
  ])('%s', (path, expected) => {
    expect(describePath(rich, path)).toMatchObject(expected)
  })

  it('widens a slider to take in the value', () => {
    expect(describePath(setPath(rich, 'weapons.pike.hit', 1000), 'weapons.pike.hit').max).toBe(1000)
  })

  it.each(['name', 'units.1P.at', 'weapons.pike'])('refuses %s, which no control can hold', (path) => {
    expect(() => describePath(rich, path)).toThrow(`${path}: is not a number, a flag or a choice`)
  })
})

describe('settingsUnder', () => {
  const paths = (prefix) => settingsUnder(rich, prefix).map(({ path }) => path.slice(prefix.length + 1))

  it('lists every constant', () => {
    expect(paths('tuning')).toEqual(Object.keys(DEFAULT_TUNING))
  })

  it('goes into nested fields and lists of objects, but not into what is unset or unread', () => {
    expect(paths('weapons.pike')).toEqual([
      ...[
        'weaponType',
        'might',
        'hit',
        'crit',
        'range.min',
        'range.max',
        'indirect',
        'reach.min',
        'reach.max',
        'reach.optimal',
      ],
      ...['twoHanded', 'manoeuvrePenalty'],
    ])
    expect(paths('cards.thrust')).toContain('effects.0.damage')
    expect(paths('units.E.2')).toEqual(expect.arrayContaining(['stats.hp', 'moveRate', 'ai', 'arrives.round']))
  })

  it.each([
    'tuning',
    'units.1P',
    'weapons.pike',
    'skills.ember',
    'cards.thrust',
    'terrain.forest',
    'classes.monk',
    'items.salve',
  ])('gives settings under %s that can be set to their own value', (prefix) => {
    const settings = settingsUnder(rich, prefix)
    expect(settings.length).toBeGreaterThan(3)
    for (const { path, value } of settings) expect(getPath(setPath(rich, path, value), path)).toBe(value)
  })
})
