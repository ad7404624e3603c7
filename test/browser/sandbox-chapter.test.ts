import { expect, test } from 'vitest'
import { begin, field } from './sandbox-site.ts'

test('a chapter is played by hand: a village, a door, a recruit, a trade and a rescue', async () => {
  const inventory = ['doorKey', 'healingDraught']
  const base = field({ ada: { inventory, stats: { speed: 14 } }, rex: { at: [4, 1], drops: ['cureAll'] } })
  const sandbox = await begin({
    ...base,
    map: {
      grid: 'square',
      rows: ['...W...', '...W...', '...W...', '.=.W...'],
      doors: [{ at: [3, 1] }],
      chests: [{ at: [5, 0], item: 'cureAll' }],
    },
    units: [...base.units, { id: 'Ox', team: 'enemy', at: [6, 3], ai: 'idle' }],
    tuning: { trade: true, rescue: true },
    events: [
      {
        on: 'visit',
        at: [2, 1],
        once: true,
        do: [
          { type: 'say', text: '<b>Take</b> this.' },
          { type: 'say', unit: 'Ada', text: 'Thank you.' },
          { type: 'flag', name: 'helped' },
          { type: 'terrain', at: [1, 3], to: 'water' },
        ],
      },
      { on: 'talk', target: 'Rex', once: true, do: [{ type: 'team', to: 'player' }] },
      { name: 'Escape', on: 'enter', at: [6, 0], do: [{ type: 'win' }] },
    ],
  })
  const act = async (name: string | RegExp, at?: [number, number]) => {
    await sandbox.press(name, sandbox.region('Actions'))
    if (at) await sandbox.click(at)
    await sandbox.atRest()
  }
  await sandbox.click([1, 1])
  await sandbox.hover([3, 1])
  expect(await sandbox.text('.tip')()).toContain('needs a key')
  await sandbox.click([2, 1])
  await act('Visit')
  expect(await sandbox.text('.speech')()).toBe('<b>Take</b> this. Ada Thank you.')
  expect(await sandbox.text('.goals')()).toMatch(/Escape.*Flags helped 1/)
  await act('Open the door')
  expect(await sandbox.text('.speech')()).toBe('')
  await sandbox.click([3, 1])
  await act('Talk', [4, 1])
  await act('Trade…')
  await act('Give Healing Draught', [4, 1])
  await act('Done')
  await act('Rescue', [4, 1])
  expect(await sandbox.text('[data-unit=Rex]')()).toContain('carried')
  await act('Drop Rex', [2, 1])
  await sandbox.reload()
  expect(await sandbox.logLines()).toEqual(
    expect.arrayContaining([
      '[Team] U=Rex enemy -> player',
      '[Trade] U=Ada target=Rex give=healingDraught',
      '[Drop] U=Ada target=Rex at=(2,1)',
    ]),
  )
  await sandbox.keys(...new Array(6).fill('u'))
  expect(await sandbox.text('.goals')()).toContain('Flags helped 0')
})
