import { skipEmptyOffer } from '../play/reactions.ts'
import { advance, isInMotion } from '../state/director.ts'
import { drawPage } from './layout.ts'
import type { Parts } from './parts.ts'

/** The part of the map shown above the timeline editor, in board units. */
const MELEE_VIEW = { x: 380, y: 185 }
/** Milliseconds of a crowd's frame after which the panels are drawn in a task of their own. */
const BUSY = 25

/** Draws when something has changed or is moving. At rest it asks for no frames at all. */
export class Frames {
  private readonly parts: Parts
  private isRequested: boolean = false
  private isPageStale: boolean = false
  private isBoardStale: boolean = false
  /** Null after a rest, whose length must not count as time played. */
  private lastTime: number | null = null
  private wasEditing: boolean = false

  constructor(parts: Parts) {
    this.parts = parts
    parts.sandbox.onChange(() => {
      this.isBoardStale = true
      this.redrawPage()
    })
  }

  redrawPage(): void {
    this.isPageStale = true
    this.request()
  }

  private request(): void {
    if (this.isRequested) return
    this.isRequested = true
    requestAnimationFrame((time: number) => this.frame(time))
  }

  private frame(time: number): void {
    const { sandbox, board, meter } = this.parts
    const { match } = sandbox
    const shownBefore = [match.journal.edition, match.replay?.tenth].join()
    const wasAnimating = match.isBehind || match.sparks.length > 0
    const began = performance.now()
    let isPutOff = false
    try {
      advance(sandbox, this.lastTime === null ? 1 / 60 : (time - this.lastTime) / 1000, (at) => board.shows(at))
      skipEmptyOffer(sandbox)
      meter.follow()
      this.parts.hints.follow()
      this.directCamera()
      if (this.isBoardStale || wasAnimating || match.isBehind) board.draw()
      const isStale = this.isPageStale || shownBefore !== [match.journal.edition, match.replay?.tenth].join()
      isPutOff = isStale && match.tableau.isCrowd && performance.now() - began > BUSY
      if (isStale && !isPutOff) drawPage(this.parts)
    } finally {
      Object.assign(this, { isRequested: false, isPageStale: false, isBoardStale: false })
    }
    if (isPutOff) setTimeout(() => drawPage(this.parts))
    const isMoving = isInMotion(sandbox)
    this.lastTime = isMoving ? time : null
    document.body.ariaBusy = String(isMoving)
    if (isMoving) this.request()
  }

  private directCamera(): void {
    const { sandbox, board, planner } = this.parts
    if (sandbox.isEditing !== this.wasEditing) board.camera.panWithLeftButton(!sandbox.isEditing)
    this.wasEditing = sandbox.isEditing
    const at = sandbox.match.tableau.pieces.get(planner.unit ?? '')?.at
    board.followMap()
    if (at) board.camera.closeIn(board.geometry.centre(at), MELEE_VIEW)
    else board.camera.backOut()
  }
}
