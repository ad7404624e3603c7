// Drives the built sandbox as a user would: with the mouse, the keyboard and files.
import { readFile } from 'node:fs/promises'
import type { Browser, BrowserContext, Locator, Page } from 'playwright-core'

type Cell = readonly [number, number]
type Point = { x: number; y: number }

const PATIENCE = 60_000
/** The win rate would take every core. The exact log is the one that tests can compare with the command line's. */
const SETTINGS = { 'warclock.meter': 'off', 'warclock.welcome': 'closed', 'warclock.log': 'exact' }
export const NEWCOMER = { 'warclock.meter': 'off' }

export class SandboxPage {
  /** Console errors, uncaught exceptions and requests to the network. */
  readonly errors: string[] = []

  private constructor(
    readonly page: Page,
    readonly context: BrowserContext,
  ) {
    page.setDefaultTimeout(PATIENCE)
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on(
      'request',
      (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && this.errors.push(request.url()),
    )
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  /** In a browser profile of its own. */
  static async open(
    browser: Browser,
    url: string,
    viewport = { width: 1280, height: 720 },
    hasTouch = false,
    settings: object = SETTINGS,
  ) {
    const context = await browser.newContext({ viewport, hasTouch, isMobile: hasTouch })
    // Storage that is touched this early may be a passing one, which Chromium drops at a reload. So nothing is stored.
    await context.addInitScript(`{
      const { getItem } = Storage.prototype
      Storage.prototype.getItem = function (name) {
        return getItem.call(this, name) ?? ${JSON.stringify(settings)}[name] ?? null
      }
    }`)
    const sandbox = new SandboxPage(await context.newPage(), context)
    await sandbox.page.goto(url)
    await sandbox.page.locator('.board[data-cells]').waitFor()
    return sandbox
  }

  /** Another tab of the same browser profile. */
  async openTab(url: string) {
    const tab = new SandboxPage(await this.context.newPage(), this.context)
    await tab.page.goto(url)
    await tab.page.locator('.board[data-cells]').waitFor()
    return tab
  }

  async reload() {
    await this.page.reload()
    await this.page.locator('.board[data-cells]').waitFor()
    await this.atRest()
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true })
  }

  region(name: string) {
    return this.page.getByLabel(name, { exact: true })
  }

  async press(name: string | RegExp, within?: Locator) {
    await this.button(name, within).click()
    await this.drawn()
  }

  /** Waits for the panel's code too. */
  async openPanel(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click()
    await this.drawn()
    await this.page.locator('[data-loading]').waitFor({ state: 'detached' })
    await this.drawn()
  }

  async keys(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key)
      await this.drawn()
    }
  }

  /** Until the page has drawn what it has been told, and laid it out. */
  async drawn() {
    await this.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
  }

  /** Until nothing moves: the battle is over, paused, or waiting for the user. */
  async atRest() {
    await this.drawn()
    await this.page.locator('body[aria-busy=false]').waitFor()
    await this.drawn()
  }

  async pointOf([x, y]: Cell): Promise<Point> {
    const board = this.page.locator('.board')
    const box = (await board.boundingBox())!
    const [origin, right, down, far]: Point[] = JSON.parse((await board.getAttribute('data-cells'))!)
    const along = (axis: 'x' | 'y', pairs: number) =>
      box[axis] +
      origin[axis] +
      pairs * (far[axis] - origin[axis]) +
      (x % 2) * (right[axis] - origin[axis]) +
      (y % 2) * (down[axis] - origin[axis])
    return { x: along('x', x >> 1), y: along('y', y >> 1) }
  }

  async hover(cell: Cell) {
    const { x, y } = await this.pointOf(cell)
    await this.page.mouse.move(x, y)
    await this.drawn()
  }

  async click(cell: Cell) {
    const { x, y } = await this.pointOf(cell)
    await this.page.mouse.click(x, y)
    await this.drawn()
  }

  async drag(from: Point, to: Point, steps = 4) {
    await this.page.mouse.move(from.x, from.y)
    await this.page.mouse.down()
    await this.page.mouse.move(to.x, to.y, { steps })
    await this.drawn()
    await this.page.mouse.up()
    await this.drawn()
  }

  /** A point at a share of an element's width. */
  async pointIn(element: Locator, share = 0.5): Promise<Point> {
    await element.scrollIntoViewIfNeeded()
    const box = (await element.boundingBox())!
    return { x: box.x + box.width * share, y: box.y + box.height / 2 }
  }

  /** A form's field, by its keys with dots between. */
  field(keys: string) {
    return this.page.locator(`[data-field="${keys}"]`)
  }

  knob(path: string) {
    return this.page.locator(`[data-path="${path}"]`)
  }

  /** Drags a tuning slider to a share of its length. */
  async slide(path: string, share: number) {
    const track = this.knob(path).locator('.tp-sldv_t')
    await this.drag(await this.pointIn(track), await this.pointIn(track, share))
  }

  async fill(field: Locator, text: string) {
    await field.fill(text)
    await field.press('Enter')
    await field.blur()
    await this.drawn()
  }

  /** Drops files on the page, as from a file manager. */
  async drop(files: Record<string, string | Uint8Array>) {
    const listed = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')])
    const dataTransfer = await this.page.evaluateHandle((listed) => {
      const transfer = new DataTransfer()
      for (const [name, base64] of listed) {
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name))
      }
      return transfer
    }, listed)
    await this.page.locator('.stage').dispatchEvent('drop', { dataTransfer })
  }

  async download(what: 'Scenario' | 'Save' | 'Log') {
    await this.press('Export')
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(new RegExp(`^${what}`))])
    return readFile(await download.path())
  }

  /** An element's text, with single spaces. Pass it to `expect.poll`. */
  text(selector: string) {
    return async () => (await this.page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ').trim()
  }

  async logLines() {
    return this.page.locator('.log .line').allTextContents()
  }

  async hp(unit: string) {
    return Number(await this.page.locator(`[data-unit="${unit}"] .figure`).first().textContent())
  }

  time(unit: string) {
    return this.page.locator(`[data-unit="${unit}"] .time`).getAttribute('aria-label')
  }

  close() {
    return this.context.close()
  }
}
