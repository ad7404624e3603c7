import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer, Ticker, WebGLRenderer } from 'pixi.js'

function isSoftware({ gl }: WebGLRenderer): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info')
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  )
}

export async function createRenderer(): Promise<Renderer> {
  // Pixi's housekeeping would otherwise ask for every frame, for ever.
  Ticker.system.autoStart = false
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    background: '#0f131b',
    resolution: Math.min(2, window.devicePixelRatio),
    autoDensity: true,
  })
  Ticker.system.stop()
  // Without a graphics card, every pixel pays for every texture in its batch.
  if (renderer instanceof WebGLRenderer && isSoftware(renderer)) renderer.limits.maxBatchableTextures = 1
  return renderer
}
