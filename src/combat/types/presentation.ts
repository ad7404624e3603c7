// For a game's own screens, sound and tutorials. Warclock reads none of these.
import type { DialogueLine } from './campaign.ts'
import type { BattleForecast, LevelUpResult } from './engine.ts'
import type { GridType } from './enums.ts'
import type { GridMap, Position } from './map.ts'
import type { CombatState } from './state.ts'
import type { Unit } from './unit.ts'

/** What a game is showing. */
export enum UIScreen {
  Title = 'title',
  WorldMap = 'worldMap',
  BaseCamp = 'baseCamp',
  Shop = 'shop',
  Forge = 'forge',
  Inventory = 'inventory',
  UnitInfo = 'unitInfo',
  Dialogue = 'dialogue',
  Battle = 'battle',
  BattleForecast = 'battleForecast',
  CombatLog = 'combatLog',
  SaveLoad = 'saveLoad',
  Settings = 'settings',
}

/** What a sound stands for. */
export enum SoundEffectType {
  SwordSwing = 'swordSwing',
  ArrowFire = 'arrowFire',
  MagicCast = 'magicCast',
  HitImpact = 'hitImpact',
  CriticalHit = 'criticalHit',
  Miss = 'miss',
  Heal = 'heal',
  Death = 'death',
  LevelUp = 'levelUp',
  MenuSelect = 'menuSelect',
  CursorMove = 'cursorMove',
}

/** When a piece is played. */
export enum MusicContext {
  Title = 'title',
  WorldMap = 'worldMap',
  BaseCamp = 'baseCamp',
  Shop = 'shop',
  Story = 'story',
  BattlePlayer = 'battlePlayer',
  BattleEnemy = 'battleEnemy',
  BossBattle = 'bossBattle',
  Victory = 'victory',
  Defeat = 'defeat',
}

export interface AudioConfig {
  muted: boolean
  masterVolume: number
  musicVolume: number
  sfxVolume: number
}

export interface SoundRequest {
  type: SoundEffectType
  volume?: number
}

export interface MusicRequest {
  context: MusicContext
  fadeInMs?: number
  fadeOutMs?: number
}

export interface IAudioSystem {
  init(): Promise<void>
  getConfig(): AudioConfig
  setConfig(config: AudioConfig): void
  playSFX(request: SoundRequest): void
  queueSFX(requests: SoundRequest[]): void
  playMusic(request: MusicRequest): void
  stopMusic(fadeOutMs?: number): void
}

/** Where the view is, and where it is gliding to. */
export interface Camera extends Position {
  zoom: number
  targetX: number
  targetY: number
  targetZoom: number
}

export interface AnimationRequest {
  type: 'move' | 'attack' | 'damage' | 'heal' | 'levelUp' | 'death' | 'screenShake' | 'fade' | 'particle'
  durationMs: number
  unitId?: string
  fromPosition?: Position
  toPosition?: Position
  value?: number
  color?: string
}

export interface RenderOverlay {
  type: 'movement' | 'attack' | 'danger' | 'heal'
  positions: Position[]
  color: string
  opacity: number
}

/** `HTMLCanvasElement` in a program that has the DOM's types, which these must not need. */
export type CanvasElement = typeof globalThis extends { HTMLCanvasElement: { prototype: infer Canvas } }
  ? Canvas
  : object

export interface IRenderer {
  init(canvas: CanvasElement): void
  getCamera(): Camera
  setCamera(camera: Camera): void
  screenToGrid(screenX: number, screenY: number, camera: Camera, gridType: GridType): Position
  gridToScreen(cell: Position, camera: Camera, gridType: GridType): Position
  renderBattle(map: GridMap, units: Unit[], state: CombatState, camera: Camera, overlays: RenderOverlay[]): void
  renderBattleForecast(forecast: BattleForecast, attacker: Unit, defender: Unit): void
  renderLevelUp(result: LevelUpResult, unit: Unit): void
  renderDialogue(lines: DialogueLine[], currentIndex: number): void
  renderUI(screen: UIScreen, data: unknown): void
  playAnimation(request: AnimationRequest): Promise<void>
}

export interface TutorialStep {
  id: string
  nextStepId: string | null
  title: string
  text: string
  highlightPosition?: Position
  highlightUI?: string
  requiredAction?: string
}

export interface TutorialState {
  currentTutorialId: string | null
  currentStepId: string | null
  seenTutorials: string[]
  hintsEnabled: boolean
  lastActionTimestamp: number
}

export interface ITutorialSystem {
  init(state: TutorialState): void
  getState(): TutorialState
  startTutorial(id: string): TutorialStep | null
  advanceTutorial(): TutorialStep | null
  completeTutorial(id: string): void
  markSeen(id: string): void
  getHint(context: string, timeSinceLastAction: number): string | null
  getGlossaryEntry(term: string): string | null
  searchGlossary(query: string): { term: string; definition: string }[]
}
