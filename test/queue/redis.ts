// A real Redis, on a free port of the loopback.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { pathOf, REDIS } from '../../scripts/programs.ts'

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** With `tls`, it has a certificate of its own making, and speaks nothing else. */
export async function startRedis(options: string[] = [], { tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'warclock-redis-'))
  const [certificate, key] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')]
  const port = await freePort()
  if (tls) {
    const request = '-x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
    // conda-forge's Redis brings its own OpenSSL.
    const env = { ...process.env, PATH: dirname(pathOf(REDIS)) + delimiter + process.env.PATH }
    execFileSync('openssl', ['req', ...request.split(' '), '-keyout', key, '-out', certificate], { env, stdio: 'pipe' })
  }
  const secure = ['--port', '0', '--tls-port', `${port}`, '--tls-cert-file', certificate, '--tls-key-file', key]
  const listening = tls ? [...secure, '--tls-auth-clients', 'no'] : ['--port', `${port}`]
  let server: ChildProcess

  async function start() {
    const args = [...options, ...listening, '--bind', '127.0.0.1', '--dir', folder, '--save', '']
    const child = spawn(pathOf(REDIS), args, { stdio: ['ignore', 'pipe', 'inherit'] })
    server = child
    let log = ''
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => {
        log += text
        if (/ready to accept connections/i.test(log)) resolve(null)
      })
      child.on('close', () => reject(new Error(`Redis did not start:\n${log}`)))
    })
  }

  async function kill() {
    if (server.kill('SIGKILL')) await once(server, 'close')
  }

  async function stop() {
    await kill()
    rmSync(folder, { recursive: true, force: true })
  }

  await start()
  return { port, url: `${tls ? 'rediss' : 'redis'}://127.0.0.1:${port}`, certificate, start, kill, stop }
}
