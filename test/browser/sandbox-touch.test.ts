import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { field, linkTo, visit } from './sandbox-site.ts'

type Point = { x: number; y: number }

const SCREENS = {
  phone: { width: 360, height: 700 },
  'phone on its side': { width: 844, height: 390 },
  tablet: { width: 768, height: 1024 },
}

async function beginOn(screen: { width: number; height: number }, scenario: unknown) {
  const sandbox = await visit(linkTo(scenario), screen)
  const session = await sandbox.context.newCDPSession(sandbox.page)
  // The test keeps the fingers' clock, so that a busy machine can't turn a tap into a long press.
  let timestamp = Date.now() / 1000
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[], seconds = 0.02) => {
    timestamp += seconds
    const touchPoints = points.map((point, id) => ({ ...point, id }))
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
  }
  const tapAt = async (point: Point) => {
    await Promise.all([touch('touchStart', [point], 1), touch('touchEnd', [])])
    await sandbox.atRest()
  }
  const tap = async (what: Locator | [number, number]) =>
    tapAt(Array.isArray(what) ? await sandbox.pointOf(what) : await sandbox.pointIn(what))
  await sandbox.region('Speed').selectOption('Instant')
  await tap(sandbox.button('Start battle'))
  return { sandbox, touch, tap, tab: (name: string) => sandbox.page.getByRole('tab', { name }) }
}

test.each(Object.entries(SCREENS))('a %s shows the whole map, the sliders and the editor', async (name, screen) => {
  const { sandbox, tap, tab } = await beginOn(screen, field({ melee: 'timeline', rex: { at: [2, 1] } }))
  const { page } = sandbox
  const isOnScreen = ({ x, y }: Point) => x > 0 && y > 0 && x < screen.width && y < screen.height
  expect(await page.evaluate('[innerWidth, document.documentElement.scrollWidth]')).toEqual([
    screen.width,
    screen.width,
  ])
  expect([await sandbox.pointOf([0, 0]), await sandbox.pointOf([6, 3])].map(isOnScreen)).toEqual([true, true])

  if (name !== 'tablet') await tap(tab('Tune'))
  const slider = await sandbox.pointIn(sandbox.knob('tuning.critMultiplier').locator('.tp-sldv_t'), 1)
  expect(isOnScreen(slider)).toBe(true)

  await tap([1, 1])
  await tap([2, 1])
  await tap([2, 1])
  for (const button of ['Thrust', 'Start at 0.0 s', 'Commit']) await tap(sandbox.button(button))
  expect(await sandbox.text('.replay .play')()).toContain('Thrust')
})

test('a forecast outlasts the finger, and only a second tap attacks', async () => {
  const { sandbox, touch, tap } = await beginOn(SCREENS.phone, field())
  await tap([1, 1])
  await tap([3, 1])
  await tap(sandbox.button('Step back'))
  expect(await sandbox.button('Confirm move').count()).toBe(0)

  await tap([1, 1])
  await touch('touchStart', [await sandbox.pointOf([4, 1])], 1)
  await expect.poll(sandbox.text('[data-figure=attackerDamage]')).toBe('12')
  await touch('touchEnd', [], 2)
  await sandbox.atRest()
  expect([await sandbox.hp('Rex'), await sandbox.region('Forecast').isVisible()]).toEqual([20, true])

  await tap([3, 1])
  await tap([4, 1])
  expect(await sandbox.text('.tip')()).toContain('Tap again to attack')
  expect(await sandbox.hp('Rex')).toBe(20)
  await tap([4, 1])
  expect(await sandbox.hp('Rex')).toBe(8)
})

test('in the map editor a pinch only zooms, and one finger only paints', async () => {
  const { sandbox, touch, tap, tab } = await beginOn(SCREENS.tablet, field())
  await tap(tab('Make'))
  await sandbox.button('Done').waitFor()
  const terrainAt = async (cell: [number, number]) => {
    await sandbox.hover(cell)
    return sandbox.text('.tip b')()
  }
  const [left, right] = [await sandbox.pointOf([1, 2]), await sandbox.pointOf([5, 2])]
  const shifted = ({ x, y }: Point, by: number) => ({ x: x + by, y })
  await touch('touchStart', [left], 1)
  await touch('touchStart', [left, right])
  for (const by of [20, 40, 60]) await touch('touchMove', [shifted(left, by), shifted(right, -by)], 0.2)
  await touch('touchEnd', [])
  await sandbox.atRest()
  const [from, to] = [await sandbox.pointOf([1, 2]), await sandbox.pointOf([5, 2])]
  expect(to.x - from.x).toBeLessThan(right.x - left.x - 40)
  expect([await terrainAt([1, 2]), await terrainAt([5, 2])]).toEqual(['Plains', 'Plains'])

  await touch('touchStart', [from], 1)
  for (const point of [shifted(from, 40), to]) await touch('touchMove', [point], 0.2)
  await touch('touchEnd', [])
  await tap([0, 0])
  expect(await sandbox.pointOf([1, 2])).toEqual(from)
  for (const x of [1, 3, 5]) expect(await terrainAt([x, 2])).toBe('Forest')
  expect([await terrainAt([0, 0]), await terrainAt([6, 2])]).toEqual(['Forest', 'Plains'])
})
