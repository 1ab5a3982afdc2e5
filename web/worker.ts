// The entry of the solver's worker. Its first message is the WebAssembly module.
import { serve } from './serve.js';

self.onmessage = ({ data }: MessageEvent<string>) => serve(self, data);
