/** What the build writes into each worker. Addresses are relative to that worker's own. */

type Bundle = "python" | "stdlib" | "game" | "numpy" | "networks";

declare const BUNDLES: Record<Bundle, { url: string; size: number }>;
declare const PYODIDE: { folder: string; lock: any };
declare const FILES: { url: string; revision: string | null; integrity: string; size: number }[];
declare const PAGE: string;

declare module "*.html" {
  const text: string;
  export default text;
}
