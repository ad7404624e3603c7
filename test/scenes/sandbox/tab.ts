// A tab of the sandbox with no browser: its state, its editor and its storage.
import { onTestFinished, vi } from 'vitest'
import { MapEditor } from '../../../scenes/sandbox/edit/map-editor.ts'
import type { Tool } from '../../../scenes/sandbox/edit/tools.ts'
import { Keeper } from '../../../scenes/sandbox/files/keeper.ts'
import { openFiles } from '../../../scenes/sandbox/files/opening.ts'
import { order } from '../../../scenes/sandbox/play/orders.ts'
import { advance, canAdvance } from '../../../scenes/sandbox/state/director.ts'
import { Sandbox } from '../../../scenes/sandbox/state/sandbox.ts'
import type { Command, Control, Coordinates } from '../../../src/index.ts'

export const BY_HAND = { player: 'manual', enemy: 'ai' } as const

function storage(entries: Record<string, string>, room: { characters: number }) {
  const methods = {
    getItem: (key: string) => (Object.hasOwn(held, key) ? held[key] : null),
    removeItem: (key: string) => void delete held[key],
    setItem: (key: string, value: string) => {
      if (Object.values({ ...held, [key]: value }).join('').length > room.characters) throw new Error('It is full.')
      held[key] = value
    },
  }
  const held: Record<string, string> = Object.assign(Object.create(methods), entries)
  return held
}

/** Storage for one test. Lower the `characters` that it returns to fill it up. */
export function useStorage({ localStorage = {}, sessionStorage = {} } = {}) {
  const room = { characters: 5_000_000 }
  vi.stubGlobal('localStorage', storage(localStorage, room))
  vi.stubGlobal('sessionStorage', storage(sessionStorage, room))
  onTestFinished(() => void vi.unstubAllGlobals())
  return room
}

export class Tab {
  readonly sandbox = new Sandbox()
  readonly keeper = new Keeper(this.sandbox)
  readonly editor = new MapEditor(this.sandbox)

  constructor(control: Required<Control> = BY_HAND) {
    Object.assign(this.sandbox, { control, speed: Number.POSITIVE_INFINITY })
  }

  /** At the player's first turn. */
  static async playing(scenario: unknown) {
    const tab = new Tab()
    await tab.drop({ 'field.json': scenario })
    return tab.play()
  }

  get key() {
    return this.sandbox.document.key
  }

  choose(key: string) {
    this.keeper.open(this.keeper.find(key)!)
    return this
  }

  drop(files: Record<string, unknown>) {
    const content = (data: unknown) => (data instanceof Uint8Array ? new Uint8Array(data) : JSON.stringify(data))
    return openFiles(
      this.sandbox,
      this.keeper,
      Object.entries(files).map(([name, data]) => new File([content(data)], name)),
    )
  }

  reload() {
    this.keeper.keep()
    return new Tab(this.sandbox.control).choose(this.key)
  }

  /** Until the battle is over, or waits for the user. */
  play() {
    const { sandbox } = this
    sandbox.match.flow.confirmDeployment()
    sandbox.setPlaying(true)
    while (canAdvance(sandbox) || sandbox.match.isBehind) advance(sandbox, 1, () => false)
    return this
  }

  give(...commands: Command[]) {
    for (const command of commands) {
      if (!order(this.sandbox, () => this.sandbox.match.flow.submit(command))) throw new Error(this.notice)
      this.play()
    }
    return this
  }

  use(tool: Tool, at: Coordinates, ...dragged: Coordinates[]) {
    this.sandbox.setEditing(true)
    if (tool.type !== 'select' && !this.sandbox.picker.asked) this.sandbox.select(null)
    this.editor.tool = tool
    this.editor.press(at)
    this.editor.dragOver(dragged)
    this.editor.release(dragged.at(-1) ?? at)
    return this
  }

  hp(unit: string) {
    return this.sandbox.battle.unit(unit).hp
  }

  get notice() {
    return this.sandbox.ui.notice?.text
  }

  get log() {
    return this.sandbox.document.fight.match.journal.lines.map((line) => line.text)
  }
}

const STATS = { magic: 0, skill: 0, speed: 0, luck: 0, resistance: 0 }
const FIGHTER = { weapon: 'blade', skills: [], moveRate: 1 }

/** Nothing is left to chance: Ada hits Rex for 10 + 5 - 3 = 12, and Rex hits Ada for 4 + 5 - 2 = 7. */
export function field({ ada = {}, rex = {}, more = [], ...rest }: Record<string, unknown> = {}) {
  return {
    name: 'Field',
    melee: 'classic',
    map: { grid: 'square', width: 7, height: 4, deployment: [[0, 1]] },
    weapons: { blade: { weaponType: 'sword', might: 5, hit: 200, crit: 0, range: { min: 1, max: 1 } } },
    units: [
      {
        ...FIGHTER,
        id: 'Ada',
        team: 'player',
        at: [1, 1],
        stats: { ...STATS, hp: 40, strength: 10, defense: 2 },
        ...Object(ada),
      },
      {
        ...FIGHTER,
        id: 'Rex',
        team: 'enemy',
        at: [2, 1],
        ai: 'idle',
        stats: { ...STATS, hp: 50, strength: 4, defense: 3 },
        ...Object(rex),
      },
      ...Object(more),
    ],
    ...rest,
  }
}

export const ATTACK: Command = { type: 'attack', unit: 'Ada', target: 'Rex' }
export const WAIT: Command = { type: 'wait', unit: 'Ada' }
