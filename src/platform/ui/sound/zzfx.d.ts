declare module "zzfx" {
  export const ZZFX: {
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): ArrayLike<number>;
  };
}
