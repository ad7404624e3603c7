import { expect, test } from 'vitest'
import type { SandboxPage } from './sandbox-page.ts'
import { begin, field } from './sandbox-site.ts'

const ADJACENT = { at: [2, 1] }
const BOTH = { player: 'manual', enemy: 'manual' } as const

/** With time between its halves for the page to move on. */
async function doubleClick(sandbox: SandboxPage, { x, y }: { x: number; y: number }) {
  const { mouse } = sandbox.page
  await mouse.move(x, y)
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount })
    await mouse.up({ clickCount })
    await sandbox.atRest()
  }
}

test('a dropdown leaves the letters to the battle, and after the mouse the other keys too', async () => {
  const sandbox = await begin(field())
  const [scene, speed] = [sandbox.region('Scene'), sandbox.region('Speed')]
  await scene.focus()
  await sandbox.keys('d', 'b')
  expect(await sandbox.button('Danger').getAttribute('aria-pressed')).toBe('true')
  expect(await sandbox.text('.clock h1')()).toBe('Field')

  await speed.focus()
  await sandbox.keys('ArrowUp')
  const chosen = await speed.inputValue()
  expect(chosen).not.toBe('Infinity')
  await speed.click()
  await sandbox.keys('Escape', 'ArrowDown')
  expect(await speed.inputValue()).toBe(chosen)
  expect(await sandbox.text('.tip')()).toContain('(1,2)')
})

test('a double click or a held key passes for one unit only', async () => {
  const scenario = field({
    skills: { jab: { kind: 'reaction', seconds: 1, range: { min: 1, max: 3 }, damage: { base: 2 } } },
    ada: { skills: ['jab'] },
    rex: { ...ADJACENT, ai: 'aggressive' },
  })
  const [ada] = scenario.units
  scenario.units.push({ ...ada, id: 'Ben', at: [1, 0] }, { ...ada, id: 'Cat', at: [1, 2] })
  const sandbox = await begin(scenario)
  await sandbox.press('End phase')
  await sandbox.atRest()
  await doubleClick(sandbox, await sandbox.pointIn(sandbox.button('Pass')))
  expect(await sandbox.text('.actions')()).toContain('Does Ben react?')
  for (let repeat = 0; repeat < 3; repeat++) {
    await sandbox.page.keyboard.down('2')
    await sandbox.atRest()
  }
  expect(await sandbox.text('.actions')()).toContain('Does Cat react?')
})

test('a double click places a card, keeps it placed, and commits one timeline', async () => {
  const sandbox = await begin(field({ melee: 'timeline', rex: ADJACENT }), BOTH)
  await sandbox.click([1, 1])
  await sandbox.click([2, 1])
  await sandbox.atRest()
  await doubleClick(sandbox, await sandbox.pointIn(sandbox.button('Thrust')))
  await sandbox.press('Swing')
  await doubleClick(sandbox, await sandbox.pointIn(sandbox.button('Start at 0.5 s')))
  expect(await sandbox.text('.editor .play:not(.ghost)')()).toBe('Thrust 7 HP · 100% Swing 7 HP · 100%')
  await doubleClick(sandbox, await sandbox.pointIn(sandbox.button('Commit')))
  expect(await sandbox.text('.editor h2')()).toContain('Rex defends')
})

test('a double click on an enemy attacks once', async () => {
  const sandbox = await begin(field({ rex: ADJACENT }))
  await sandbox.click([1, 1])
  await doubleClick(sandbox, await sandbox.pointOf([2, 1]))
  expect(await sandbox.hp('Rex')).toBe(8)
})
