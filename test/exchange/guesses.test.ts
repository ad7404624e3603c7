import { describe, expect, it } from 'vitest'
import { bout } from './bout.ts'

describe('what a query returns can be used again', () => {
  it('replays a plan as `exchange` shows it', () => {
    const first = bout()
    first.plan('1P', 'circle', { card: 'thrust', start: 2, stakes: 'committed', modifiers: ['low'] }, 'parry')
    const { plays } = first.battle.exchange('1P')
    const second = bout()
    for (const play of plays) expect(second.battle.submit({ type: 'play', unit: '1P', ...play })).toEqual({ ok: true })
    expect(second.battle.exchange('1P').plays).toEqual(plays)
  })

  it('gives the odds of the plans being made', () => {
    const { battle, plan } = bout()
    plan('1P', 'thrust')
    plan('E1', 'parry')
    const [plays, against] = ['1P', 'E1'].map((id) => battle.exchange(id).plays)
    // 60, +10 for standing still, -35 for the parry; 20 x 0.6.
    expect(battle.odds('1P', 'E1', { plays, against }).outcomes).toEqual([
      { attackerHp: 200, defenderHp: 188, p: 0.35 },
      { attackerHp: 200, defenderHp: 200, p: 0.65 },
    ])
  })

  it('takes a null field of a play as left out', () => {
    const { plan, spans } = bout()
    plan('1P', { card: 'thrust', target: null, start: null, stakes: null, modifiers: null } as never)
    expect(spans('1P')).toEqual(['thrust 0-3'])
  })
})

describe('previewPlay', () => {
  it('takes the card first too, as the other queries do', () => {
    const { battle } = bout({ E2: {} })
    const preview = battle.previewPlay('1P', { card: 'thrust', target: 'E2', start: 2 })
    expect(preview).toMatchObject({ target: 'E2', start: 2, focusCost: 1 })
    expect(battle.previewPlay('1P', 'thrust', 'E2', 2)).toEqual(preview)
    expect(battle.previewPlay('1P', 'thrust', { target: 'E2', start: 2 })).toEqual(preview)
    expect(battle.previewPlay('1P', 'thrust')).toMatchObject({ target: 'E1', start: 0 })
  })

  it('warns of more than a second of plays on one channel', () => {
    const { battle, plan } = bout()
    plan('1P', 'thrust', 'thrust')
    expect(battle.previewPlay('1P', 'swing').warnings).not.toContain('overcommitting')
    plan('1P', 'thrust')
    expect(battle.previewPlay('1P', 'swing').warnings).toContain('overcommitting')
  })

  it('suggests the card that was meant', () => {
    expect(() => bout().battle.previewPlay('1P', 'thurst')).toThrow('did you mean "thrust"?')
  })
})
