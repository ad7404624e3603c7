// Opens the built sandbox straight from the disk, so that no server can be relied on.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Browser } from 'playwright-core'
import sirv from 'sirv'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { packLink } from '../../scenes/sandbox/files/share-link.ts'
import { type Control, parseScenario } from '../../src/index.ts'
import { buildFolder } from '../cli/warclock.ts'
import { copyBuild } from '../setup/copy-build.ts'
import { launchChromium } from './chromium.ts'
import { SandboxPage } from './sandbox-page.ts'

let browser: Promise<Browser> | undefined

beforeAll(() => void copyBuild('sandboxBuild', buildFolder()))

afterAll(async () => (await browser)?.close())

export const siteUrl = () => pathToFileURL(join(buildFolder(), 'sandbox/index.html')).href

/** The built files alone, deep in a site that has nothing else. */
export async function hostSite() {
  const folder = '/games/my%20studio/'
  const files = sirv(join(buildFolder(), 'sandbox'))
  const host = { url: '', asked: [] as string[], isDown: false }
  const server = createServer((request, response) => {
    const { url = '' } = request
    host.asked.push(url)
    if (host.isDown || !url.startsWith(folder)) response.writeHead(host.isDown ? 503 : 404).end()
    else files(Object.assign(request, { url: url.slice(folder.length - 1) }), response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`
  return host
}

/** The test fails if the page logs an error, or asks for anything from elsewhere. */
export async function visit(url = siteUrl(), touchScreen?: { width: number; height: number }, settings?: object) {
  browser ??= launchChromium()
  const sandbox = await SandboxPage.open(await browser, url, touchScreen, touchScreen !== undefined, settings)
  onTestFinished(async () => {
    await sandbox.close()
    expect(sandbox.errors).toEqual([])
  })
  return sandbox
}

export function linkTo(scenario: unknown, control: Control = { player: 'manual' }) {
  const setup = { base: parseScenario(scenario), changes: {}, seed: '1' }
  return `${siteUrl()}#battle=${packLink({ ...setup, control: { player: 'ai', enemy: 'ai', ...control } })}`
}

/** Opens a scenario at the player's first turn, with no animation. */
export async function begin(scenario: unknown, control?: Control) {
  const sandbox = await visit(linkTo(scenario, control))
  await sandbox.region('Speed').selectOption('Instant')
  await sandbox.press('Start battle')
  await sandbox.atRest()
  return sandbox
}

const STATS = { magic: 0, skill: 0, speed: 0, luck: 0, resistance: 0 }

/** Nothing is left to chance: Ada hits Rex for 10 + 5 - 3 = 12, and Rex hits Ada for 4 + 5 - 2 = 7. */
export function field({ ada = {}, rex = {}, hit = 200, ...rest }: Record<string, unknown> = {}) {
  const fighter = { weapon: 'blade', skills: [], moveRate: 1 }
  return {
    name: 'Field',
    melee: 'classic',
    map: { grid: 'square', width: 7, height: 4, deployment: [[0, 1]] },
    weapons: { blade: { weaponType: 'sword', might: 5, hit, crit: 0, range: { min: 1, max: 1 } } },
    units: [
      {
        ...fighter,
        id: 'Ada',
        team: 'player',
        at: [1, 1],
        stats: { ...STATS, hp: 40, strength: 10, defense: 2 },
        ...Object(ada),
      },
      {
        ...fighter,
        id: 'Rex',
        team: 'enemy',
        at: [4, 1],
        ai: 'idle',
        stats: { ...STATS, hp: 20, strength: 4, defense: 3 },
        ...Object(rex),
      },
    ],
    ...rest,
  }
}
