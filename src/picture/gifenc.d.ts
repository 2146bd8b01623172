declare module 'gifenc' {
  export type Palette = number[][];

  interface Frame {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytesView(): Uint8Array;
  }

  export interface Gifenc {
    GIFEncoder: () => Encoder;
    quantize: (rgba: Uint8Array, colours: number) => Palette;
    nearestColorIndex: (palette: Palette, colour: number[]) => number;
  }
}
