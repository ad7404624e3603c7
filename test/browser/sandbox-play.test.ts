import { expect, test } from 'vitest'
import { begin, field, linkTo, visit } from './sandbox-site.ts'

const ADJACENT = { at: [2, 1] }

test('it opens on the skirmish; it pauses, steps and restarts, and at rest draws nothing', async () => {
  const sandbox = await visit()
  const { page } = sandbox
  const transport = page.locator('.transport')
  expect(await page.locator('[data-unit]').count()).toBe(16)
  await sandbox.press('Watch the AI play')
  await expect.poll(sandbox.text('.log')).toContain('[Move]')
  await sandbox.press('Pause')
  await sandbox.press('Restart')
  expect(await sandbox.logLines()).toEqual([])
  await sandbox.press('Step')
  await sandbox.atRest()
  expect((await sandbox.logLines()).filter((line) => line.startsWith('[Settle]'))).toHaveLength(1)

  await page.evaluate(`{
    const request = requestAnimationFrame
    window.framesAsked = 0
    window.requestAnimationFrame = (draw) => (framesAsked++, request(draw))
  }`)
  await page.waitForTimeout(500)
  expect(await page.evaluate('framesAsked')).toBe(0)

  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Play', transport)
  await expect.poll(sandbox.text('.prompt.result')).toMatch(/^(Victory|Defeat)/)
  expect(await sandbox.button('Play', transport).isDisabled()).toBe(true)
})

test('a classic battle is deployed and played to its end with the mouse', async () => {
  const sandbox = await visit(linkTo(field()))
  await sandbox.region('Speed').selectOption('4× speed')
  await sandbox.click([1, 1])
  await sandbox.click([6, 3])
  expect(await sandbox.text('.notice')()).toMatch(/deploy/i)
  await sandbox.click([0, 1])
  await sandbox.press('Start battle')
  await sandbox.atRest()

  await sandbox.click([0, 1])
  await sandbox.hover([3, 1])
  expect(await sandbox.text('.tip')()).toContain('Move: 3 s · 6 energy')
  await sandbox.click([3, 1])
  await sandbox.click([4, 1])
  await sandbox.atRest()
  expect([await sandbox.hp('Ada'), await sandbox.hp('Rex')]).toEqual([33, 8])

  // One second is left, and an attack takes two.
  await sandbox.click([4, 1])
  expect(await sandbox.text('.notice')()).toMatch(/2 s.*1 s/)
  const [notice, board] = await Promise.all(
    ['.notice', '.board'].map((part) => sandbox.page.locator(part).boundingBox()),
  )
  expect(notice!.y).toBeCloseTo(board!.y + board!.height, -1)
  expect(await sandbox.hp('Rex')).toBe(8)

  await sandbox.press('End phase')
  await sandbox.atRest()
  await sandbox.click([3, 1])
  await sandbox.press(/^Attack/)
  await sandbox.click([4, 1])
  await sandbox.atRest()
  expect(await sandbox.text('.prompt')()).toContain('Victory The enemy is routed after 2 rounds.')

  await sandbox.press('Combat')
  await sandbox.page.getByLabel('Filter the log').fill('ada attacks')
  await expect.poll(() => sandbox.logLines()).toEqual(Array(2).fill('[Combat] Ada attacks Rex for 12 damage'))
  await sandbox.page.locator('.line').last().click()
  await expect.poll(sandbox.text('[aria-label="Damage terms"]')).toBe('Strength 10 Might +5 Defense −3 Damage 12')
})

test('the keyboard moves, aims, cancels, attacks and undoes', async () => {
  const sandbox = await begin(field())
  await sandbox.keys('n', 'ArrowRight', 'ArrowRight', 'Enter', '1')
  expect(await sandbox.text('.prompt')()).toContain('marked target')
  await sandbox.keys('Escape')
  expect(await sandbox.text('.actions')()).toContain('Confirm move')
  await sandbox.keys('1', 'ArrowRight', 'Enter')
  await sandbox.atRest()
  expect(await sandbox.hp('Rex')).toBe(8)
  await sandbox.keys('u')
  expect([await sandbox.hp('Ada'), await sandbox.hp('Rex')]).toEqual([40, 20])
  expect(await sandbox.text('.log')()).not.toContain('[Move]')
})

test('an area skill shows whom it will hit, and its cooldown is counted in phases', async () => {
  const blast = {
    range: { min: 1, max: 3 },
    aoePattern: 'circle',
    aoeSize: 1,
    cooldown: 12,
    damage: { base: 1, scaling: 'strength' },
  }
  const sandbox = await begin(field({ skills: { blast }, ada: { skills: ['blast'] } }))
  await sandbox.click([1, 1])
  await sandbox.press('Blast')
  await sandbox.hover([6, 1])
  expect(await sandbox.text('.tip .refused')()).toMatch(/range/)
  await sandbox.hover([3, 1])
  expect(await sandbox.text('.tip')()).toContain('Rex −8')
  await sandbox.click([3, 1])
  await sandbox.atRest()
  expect(await sandbox.hp('Rex')).toBe(12)
  expect(await sandbox.text('.unit-card')()).toContain('Blast in 2 phases')
})

test('a reaction is offered, lands first, and is prepaid out of the next turn', async () => {
  const jab = { kind: 'reaction', seconds: 1, damage: { base: 2, scaling: 'strength' } }
  const sandbox = await begin(
    field({ skills: { jab }, ada: { skills: ['jab'] }, rex: { ...ADJACENT, ai: 'aggressive' } }),
  )
  await sandbox.press('End phase')
  await sandbox.atRest()
  expect(await sandbox.text('.prompt, .actions')()).toContain('Rex is about to attack Ada. Does Ada react? Jab 1 s')
  await sandbox.press('Jab')
  await sandbox.atRest()
  // The jab's 2 + 10 - 3, and then the counter's 12, leave nothing of 20.
  const blows = (await sandbox.logLines()).filter((line) => /for \d+ damage/.test(line))
  expect(blows.map((line) => line.match(/for (\d+)/)![1])).toEqual(['9', '7', '12'])
  expect(await sandbox.time('Ada')).toBe('5 s left, 0 s spent, 1 s prepaid')
})

test('an extra window is announced, and what it took stays prepaid after an undo and a reload', async () => {
  const breath = {
    kind: 'sustained',
    seconds: 3,
    range: { min: 1, max: 3 },
    aoePattern: 'circle',
    aoeSize: 1,
    damage: { base: 1, scaling: 'strength' },
  }
  const sandbox = await begin(field({ skills: { breath }, rex: { skills: ['breath'] } }), {
    player: 'manual',
    enemy: 'manual',
  })
  const walk = async (to: [number, number]) => {
    await sandbox.click(to)
    await sandbox.click(to)
    await sandbox.atRest()
  }
  await sandbox.press('End phase')
  await sandbox.atRest()
  await sandbox.click([4, 1])
  await sandbox.press('Breath')
  await sandbox.click([2, 1])
  await sandbox.atRest()
  expect(await sandbox.text('.prompt')()).toContain('Extra window Ada has 3 s before Breath')
  await walk([0, 1])
  await sandbox.press('Wait')
  await sandbox.atRest()
  await sandbox.press('End phase')
  await sandbox.atRest()
  await sandbox.click([0, 1])
  await walk([0, 3])
  await walk([1, 3])
  await sandbox.keys('u')
  expect(await sandbox.time('Ada')).toBe('3 s left, 2 s spent, 1 s prepaid')

  const log = await sandbox.logLines()
  await sandbox.reload()
  expect(await sandbox.time('Ada')).toBe('3 s left, 2 s spent, 1 s prepaid')
  expect([await sandbox.hp('Ada'), await sandbox.logLines()]).toEqual([40, log])
})

test('an exchange is planned by dragging and clicking cards, and then plays out side by side', async () => {
  const sandbox = await begin(field({ melee: 'timeline', rex: ADJACENT }), { player: 'manual', enemy: 'manual' })
  const { page } = sandbox
  const gauges = async () => [await sandbox.text('[data-gauge=Stamina]')(), await sandbox.text('[data-gauge=Focus]')()]
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()

  const weaponLane = page.locator('.editor .lane').first()
  await sandbox.drag(await sandbox.pointIn(sandbox.button('Thrust')), await sandbox.pointIn(weaponLane, 0.05))
  expect(await gauges()).toEqual(['9', '5'])

  await sandbox.press('Reckless')
  await sandbox.press('Swing')
  // Three tenths fit from 0.3 to 0.7.
  expect(await page.locator('.slot.valid').count()).toBe(5)
  await sandbox.press('Start at 0.1 s')
  expect(await sandbox.text('.notice')()).toMatch(/channel/)
  await sandbox.button('Start at 0.5 s').hover()
  await expect.poll(sandbox.text('.preview')).toMatch(/0\.5–0\.8 s · 3 stamina · 1 Focus.*Rex: 10 damage.*no footwork/)
  await sandbox.press('Start at 0.5 s')
  expect(await gauges()).toEqual(['6', '4'])

  await sandbox.press('Advance')
  await sandbox.press('Start at 0.0 s')
  expect(await sandbox.text('[data-range]')()).toBe('Longsword range now → sabre after')
  await sandbox.press('Withdraw Advance')
  await sandbox.press('High')
  await sandbox.press('Modify Thrust')
  expect(await sandbox.text('.editor .play')()).toContain('Thrust High')
  await sandbox.press('Withdraw Thrust')
  await sandbox.press('Guarded')
  await sandbox.press('Thrust')
  await sandbox.press('Thrust')
  await sandbox.press('Riposte')
  // A plan that is half made outlasts a reload.
  await sandbox.reload()
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Commit')

  expect(await sandbox.text('.editor h2')()).toContain('Rex defends')
  expect(await page.locator('.editor .play').count()).toBe(0)
  await sandbox.press('Commit')
  await sandbox.atRest()
  // 12 x 0.6 is 7, and 12 x 0.6 x 1.5 is 10.
  expect(await sandbox.hp('Rex')).toBe(3)
  await sandbox.hover([6, 3])
  expect(await sandbox.text('.tip')()).toContain('(6,3)')
  expect(await sandbox.text('.replay .play')()).toMatch(/Swing −10 Thrust −7/)
  expect(await sandbox.text('.replay h3')()).toBe('Ada holds Riposte Rex')
  const tenth = sandbox.region('Tenth')
  await sandbox.drag(await sandbox.pointIn(tenth, 0.95), await sandbox.pointIn(tenth, 0.5))
  expect(await sandbox.text('.replay .play')()).toBe('Swing Thrust −7')
})

test('a defence can be left to the AI, and the side stays in hand', async () => {
  const sandbox = await begin(
    field({ melee: 'timeline', rex: { ...ADJACENT, ai: 'aggressive' }, tuning: { attackEnergy: 100 } }),
  )
  await sandbox.press('End phase')
  await sandbox.atRest()
  expect(await sandbox.text('.editor h2')()).toContain('Ada defends')
  await sandbox.press('Let the AI plan')
  await sandbox.atRest()
  expect(await sandbox.page.locator('.fighter-lanes', { hasText: 'Ada' }).locator('.play').count()).toBeGreaterThan(0)
  expect(await sandbox.text('.roster h2.player')()).toContain('you')
  await sandbox.keys('u')
  expect([await sandbox.hp('Ada'), await sandbox.hp('Rex'), await sandbox.text('[data-round]')()]).toEqual([
    40,
    20,
    'Round 1',
  ])
})

test('ten thousand units fight, and can be zoomed in on and paused', async () => {
  const sandbox = await visit(linkTo(field()))
  await sandbox.press('Watch')
  await sandbox.region('Scene').selectOption('Crowd')
  await expect.poll(sandbox.text('.roster h2')).toContain('5,000')
  await sandbox.press('Watch the AI play')
  await expect.poll(sandbox.text('[data-round]')).not.toBe('Round 1')
  await sandbox.press('Pause')
  const apart = async () => (await sandbox.pointOf([82, 60])).x - (await sandbox.pointOf([80, 60])).x
  const before = await apart()
  const middle = await sandbox.pointOf([80, 60])
  await sandbox.page.mouse.move(middle.x, middle.y)
  for (let notch = 0; notch < 4; notch++) await sandbox.page.mouse.wheel(0, -400)
  await expect.poll(apart).toBeGreaterThan(before * 4)
  const start = await sandbox.pointOf([80, 60])
  await sandbox.drag(start, { x: start.x - 100, y: start.y }, 2)
  expect((await sandbox.pointOf([80, 60])).x).toBeLessThan(start.x - 40)
  await sandbox.hover([80, 60])
  expect(await sandbox.text('.tip')()).toContain('(80,60)')
})
