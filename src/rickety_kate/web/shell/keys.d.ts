// Written by `python scripts/page_keys.py`. Change `sentences/en/page/`, and run that again.

import type { Template } from "./html.js";
import type { Person, Said, Tag } from "./words.js";

type Some<Item> = Item | readonly Item[];
type Part<Drawn> = Some<string | number | Said | Drawn>;

export interface Keys<Drawn = Template | readonly unknown[]> {
  "settings-confirm-taps": [];
  "settings-confirm-taps-detail": [];
  "settings-four-colour": [];
  "settings-four-colour-detail": [];
  "settings-hide-points": [];
  "settings-hide-points-detail": [];
  "settings-large-index": [];
  "settings-large-index-detail": [];
  "settings-pace": [];
  "settings-pace-choice": [parts: { pace: string }];
  "settings-play-forced": [];
  "settings-play-forced-detail": [];
  "settings-rank-order": [];
  "settings-rank-order-choice": [parts: { order: string }];
  "settings-sound": [];
  "settings-suit-order": [];
  "settings-suit-order-choice": [parts: { suits: Some<string> }];
  "settings-title": [];
  "settings-warn-blunders": [];
  "settings-warn-blunders-detail": [];
}
