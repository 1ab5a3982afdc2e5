// A picture for paper, as a PNG. Unlike a canvas, it takes little memory while it is not on screen.
import { html, nothing, type TemplateResult } from 'lit';
import { marginOf, type Palette, type Picture, paint } from '../../board/pen.js';

export interface PrintedPicture {
  address: string;
  millimetres: number;
  /** Width / height. */
  shape: number;
}

const PIXELS_PER_MILLIMETRE = 10;

const BLACK_AND_WHITE: Palette = {
  ink: '#000',
  muted: '#333',
  surface: '#fff',
  board: '#fff',
  line: '#777',
  accent: '#000',
  mark: '#ccc',
  danger: '#000',
  warm: '#000',
  cool: '#000',
  solid: '#666',
  water: '#f4f4f4',
  covered: '#ccc',
};

let canvas: HTMLCanvasElement | undefined;

export function printedPicture(picture: Picture, cellMillimetres: number): PrintedPicture {
  canvas ??= document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const millimetres = (picture.width + marginOf(picture)) * cellMillimetres;
  paint(canvas, picture, millimetres * PIXELS_PER_MILLIMETRE, BLACK_AND_WHITE);
  // The ships have colours of their own, which this turns to grey.
  context.resetTransform();
  context.globalCompositeOperation = 'saturation';
  context.fillStyle = '#000';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = 'source-over';
  return { address: canvas.toDataURL(), millimetres, shape: canvas.width / canvas.height };
}

export function renderPicture(
  { address, millimetres, shape }: PrintedPicture,
  label?: string,
): TemplateResult {
  const size = `width: ${millimetres}mm; aspect-ratio: ${shape}`;
  return html`<img src=${address} alt=${label ?? ''} aria-hidden=${label ? nothing : 'true'} .style=${size}>`;
}
