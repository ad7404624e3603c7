import { describeMismatch, type Identity } from './identity.ts'
import type { Member } from './roster.ts'

/** A coordinator's view of the workers: how many threads it can use, and what its user should hear. */
export class Crew {
  threads: number = 0
  private readonly identity: Identity
  private readonly queueName: string
  private readonly warn: (text: string) => void
  private readonly mismatchesTold: Set<string> = new Set()
  private lastSeen: number = performance.now()
  private isAbsenceTold: boolean = false

  constructor(identity: Identity, queueName: string, warn: (text: string) => void) {
    this.identity = identity
    this.queueName = queueName
    this.warn = warn
  }

  /** `patience` is how long to go without a worker in silence. */
  update(members: readonly Member[], patience: number): void {
    const mismatches = members.map(({ identity }) => describeMismatch(identity, this.identity))
    this.threads = members.reduce((sum, { threads }, place) => sum + (mismatches[place] === null ? threads : 0), 0)
    for (const mismatch of mismatches) {
      if (mismatch === null || this.mismatchesTold.has(mismatch)) continue
      this.mismatchesTold.add(mismatch)
      const count = mismatches.filter((each) => each === mismatch).length
      const who = count === 1 ? 'a worker takes no part, as it has' : `${count} workers take no part, as they have`
      this.warn(`${who} ${mismatch}`)
    }
    if (this.threads > 0) {
      this.lastSeen = performance.now()
      this.isAbsenceTold = false
    } else if (!this.isAbsenceTold && performance.now() - this.lastSeen >= patience) {
      this.isAbsenceTold = true
      this.warn(`no worker for this study at ${this.queueName}; waiting for one. Start it with: warclock worker`)
    }
  }
}
