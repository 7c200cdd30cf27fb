// Written by `python -m rickety_kate.app.browser_types`. Change the Python, and run that again.

export const ROUTES: Record<keyof Actions, { method: string; path: string; body?: string; for_guests?: boolean }>;

export const KINDS: Record<string, Kind>;

export const RIVALS: Record<string, { name: string; animal: string }>;

export interface Actions {
  answer_challenge: { args: { challenge: string; }; reply: Opened };
  answer_puzzle: { args: { id: string; cards: string[]; move?: number; }; reply: MarkedPuzzle };
  answer_step: { args: { name: string; number: number; cards: string[]; }; reply: MarkedStep };
  challenge_link: { args: { challenge: string; name?: string; }; reply: LinkCode };
  challenge_result: { args: { challenge: string; }; reply: ChallengeResult };
  claim_seat: { args: { table_id: string; key: string; }; reply: Opened };
  collect_games: { args: { table_id: string; receipts: Record<string, string>; }; reply: Collection };
  continue_game: { args: { game: string; }; reply: Opened };
  course: { args: {}; reply: Course };
  daily_overview: { args: { day: string; }; reply: DailyOverview };
  daily_result: { args: { day: string; }; reply: DailyResult };
  deal_link: { args: { game: string; number: number; seat?: number | null; played?: number | null; name?: string; }; reply: LinkCode };
  delete_everything: { args: {}; reply: Done };
  delete_pad: { args: { pad: string; }; reply: Done };
  delete_party_copy: { args: { copy: string; }; reply: Done };
  describe_rules: { args: { rules: Record<string, any>; players?: number | null; }; reply: RulesDescription };
  download_record: { args: { game: string; }; reply: { name: string; file: Blob } };
  export_contents: { args: {}; reply: ExportContents };
  export_rules: { args: { rules: Record<string, any>; }; reply: { name: string; file: Blob } };
  export_with_rules: { args: { saved_rules: SavedRules[]; }; reply: { name: string; file: Blob } };
  find_table: { args: { typed: string; }; reply: Opened };
  give_up_party: { args: { table_id: string; term: number; }; reply: GivenUp };
  grade: { args: { game: string; number: number; seat?: number | null; background?: boolean; again?: boolean; }; reply: AsyncIterable<Progress | Graded | Failure> };
  guide_note: { args: { table_id: string; played?: number | null; }; reply: GuideNote };
  held_parties: { args: {}; reply: Holdings };
  home: { args: {}; reply: Home };
  honours: { args: {}; reply: Honours };
  host_party: { args: { key: PartyKey; mark: string; level?: string; rules?: Record<string, any> | null; name?: string | null; }; reply: Opened };
  host_party_copy: { args: { copy: string; after?: number; }; reply: Opened };
  import_history: { args: { file: Blob; }; reply: Imported };
  import_rules: { args: { file: Blob; }; reply: RulesDescription };
  invite: { args: { table_id: string; }; reply: Invitation };
  keep_collected: { args: { file: Blob; }; reply: Done };
  last_deal: { args: { game: string; }; reply: ReviewPage };
  lesson: { args: { name: string; }; reply: LessonPage };
  list_challenges: { args: {}; reply: ChallengeList };
  list_games: { args: { skip?: number; }; reply: GameList };
  list_pads: { args: {}; reply: PadList };
  list_rivals: { args: {}; reply: Roster };
  numbered_deal: { args: { game: string; number: number; }; reply: ReviewPage };
  offer_party: { args: { table_id: string; member: number; token: string; }; reply: Done };
  open_link: { args: { pasted: string; }; reply: OpenedLink };
  open_network: { args: { open: boolean; }; reply: Done };
  open_next_pad: { args: { pad: string; }; reply: Opened };
  open_pad: { args: { names: string[]; rules?: Record<string, any> | null; first_dealer?: number | null; party?: PadParty | null; }; reply: Opened };
  open_pass_and_play: { args: { names: (string | null)[]; level?: string; rules?: Record<string, any> | null; levels?: string[]; }; reply: Opened };
  open_table: { args: { level?: string; rules?: Record<string, any> | null; name?: string | null; friends?: boolean; levels?: string[]; }; reply: Opened };
  open_tunnel: { args: { open: boolean; }; reply: Done };
  own_rating: { args: {}; reply: RatingPage };
  parties: { args: {}; reply: PartyList };
  party: { args: { table_id: string; }; reply: Party };
  party_copies: { args: {}; reply: CopyList };
  phone_link: { args: {}; reply: PhoneLink };
  play_on: { args: { id: string; cards: string[]; move?: number; }; reply: Opened };
  put_pad_away: { args: { pad: string; away: boolean; }; reply: Done };
  put_table_away: { args: { table_id: string; away: boolean; }; reply: Done };
  puzzle_link: { args: { id: string; name?: string; }; reply: LinkCode };
  puzzles_page: { args: { theme?: "passing" | "ducking" | "discarding" | "the-queen" | "smoking-out" | "getting-off-lead" | "stopping-moons" | "shooting-moons" | "scoreboard" | "bonuses" | "partners" | "mistakes" | null; id?: string; }; reply: PuzzlesPage };
  rate_deals: { args: {}; reply: RatingPage };
  rating_move: { args: { game: string; number: number; }; reply: RatingMove };
  receive_party: { args: { table_id: string; mark: string; file: Blob; }; reply: Opened };
  remove_upload: { args: { game: string; }; reply: Done };
  retry: { args: { game: string; number: number; seat: number; before: number | null; as_you?: boolean; }; reply: Opened };
  rules_catalogue: { args: {}; reply: RulesCatalogue };
  seat_link: { args: { table_id: string; }; reply: Link };
  send_link: { args: { mark: string; secret: string; }; reply: Link };
  set_challenge: { args: { rules?: Record<string, any> | null; rivals?: string[]; }; reply: Opened };
  show_challenge: { args: { challenge: string; }; reply: ChallengePage };
  show_pad: { args: { pad: string; }; reply: PadState };
  start_daily: { args: { day: string; today?: string | null; }; reply: Opened };
  start_guided: { args: {}; reply: Opened };
  statistics: { args: { rules?: string | null; aided?: boolean; }; reply: Statistics };
  strike_pad_deal: { args: { pad: string; number: number; revision: number; }; reply: PadState };
  take_back_party: { args: { table_id: string; }; reply: Done };
  take_party: { args: { table_id: string; }; reply: Handed };
  try_pad_deal: { args: { pad: string; number: number; deal: WrittenDeal; }; reply: Trial };
  upload_record: { args: { file: Blob; }; reply: Opened };
  why_not_in_puzzle: { args: { id: string; cards: string[]; best: string[]; move?: number; }; reply: Rebuttal };
  why_not_in_review: { args: { game: string; number: number; seat: number; index: number | null; cards: string[]; best: string[]; }; reply: Rebuttal };
  write_pad_deal: { args: { pad: string; number: number; revision: number; deal: WrittenDeal; }; reply: PadState };
}

export interface Commands {
  allow_aids: { args: { member: number; allowed: boolean; }; reply: {} };
  animal: { args: { animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null; }; reply: {} };
  ask_seat: { args: { seat: number | null; }; reply: {} };
  ask_to_be: { args: { member: number | null; }; reply: {} };
  chat: { args: { text: string; }; reply: {} };
  close_pad: { args: { pad: string; }; reply: {} };
  configure: { args: { unseat?: number[]; rules?: Record<string, any>; clock?: number | null; wait?: boolean; aids?: boolean; }; reply: {} };
  decline: { args: { member: number; }; reply: {} };
  decline_party: { args: {}; reply: {} };
  end_game: { args: {}; reply: {} };
  finish: { args: { at: string; }; reply: {} };
  give_seat: { args: { member: number; seat: number | null; }; reply: {} };
  hint: { args: { at: string; }; reply: HintAnswer };
  join: { args: { name: string; as_member?: number | null; }; reply: {} };
  keep_device: { args: { device: number; }; reply: {} };
  leave: { args: {}; reply: {} };
  level: { args: { seat: number; level: string; }; reply: {} };
  make_host: { args: { member: number; }; reply: {} };
  merge: { args: { member: number; into: number; }; reply: {} };
  moon: { args: { at: string; choice: string; }; reply: {} };
  name_party: { args: { name: string; }; reply: {} };
  new_season: { args: {}; reply: {} };
  next: { args: { at: string; force?: boolean; }; reply: {} };
  pass: { args: { at: string; cards: string[]; }; reply: {} };
  pause: { args: { paused: boolean; }; reply: {} };
  plan: { args: { at: string; }; reply: PlanAnswer };
  play: { args: { at: string; card: string; }; reply: {} };
  react: { args: { emoji: string; }; reply: {} };
  recognise: { args: { member: number; person: number; }; reply: {} };
  rematch: { args: { lobby?: boolean; }; reply: Rematch };
  remove: { args: { member: number; }; reply: {} };
  remove_device: { args: { device: number; }; reply: {} };
  rename: { args: { name: string; }; reply: {} };
  resume: { args: {}; reply: {} };
  save_rules: { args: { name: string; rules: Record<string, any> | null; }; reply: {} };
  seats: { args: { players: number; unseat?: number[]; }; reply: {} };
  start: { args: {}; reply: {} };
  stop_waiting: { args: { member: number; }; reply: {} };
  swap: { args: { a: number; b: number; }; reply: {} };
  tracker: { args: { on: boolean; }; reply: {} };
  uncover: { args: { seat: number; }; reply: {} };
  undo: { args: { at: string; }; reply: {} };
  warning: { args: { at: string; cards: string[]; }; reply: WarningAnswer };
  why_not: { args: { at: string; cards: string[]; best: string[]; }; reply: WhyNotAnswer };
}

export type TableMessage = StateMessage | Acknowledgement | RefusedMessage | ClosedMessage | Pong;

export type TableEvent = Dealing | SeatEvent | BareEvent | CardPlayed | TrickTaken | MoonShot | DealScored | GameOver | ChatLine | Reaction | Notice | Remark;

export type Direction = "left" | "right" | "across" | "hold";

export type Acknowledgement = {
  type: "ack";
  id: string | null;
};

export type Aids = {
  hint: boolean;
  warning: boolean;
  tracker: boolean;
  undo: boolean;
};

export type BareEvent = {
  type: "exchange" | "broken" | "undo";
};

export type Barred = {
  cards: string[];
  said: Said;
};

export type CardPlayed = {
  type: "play";
  seat: number;
  card: string;
};

export type ChallengeLine = {
  id: string;
  names: string[];
  time: number;
  is_played: boolean;
};

export type ChallengeList = {
  challenges: ChallengeLine[];
};

export type ChallengePage = {
  names: string[];
  rivals: string[];
  seats: string[];
  preset: string;
  rules: Record<string, any>;
  is_begun: boolean;
  game: string | null;
};

export type ChallengeResult = {
  standings: Standing[];
};

export type ChatLine = {
  member: number;
  name: string;
  seat: number | null;
  type: "chat";
  text: string;
  time: number;
};

export type Choice = {
  cards: string[];
  edge: number | null;
};

export type ClosedMessage = {
  type: "closed";
  reason: Said;
};

export type Collection = {
  games: Owed[];
};

export type Coming = {
  number: number;
  dealer: number;
  direction: "left" | "right" | "across" | "hold";
};

export type CopyLine = {
  copy: string;
  party: string;
  mark: string;
  name: string | null;
  host: string | null;
  people: Person[];
  visited: number;
  is_held: boolean;
};

export type CopyList = {
  copies: CopyLine[];
};

export type CostlyTheme = {
  id: "passing" | "ducking" | "discarding" | "the-queen" | "smoking-out" | "getting-off-lead" | "stopping-moons" | "shooting-moons" | "scoreboard" | "bonuses" | "partners";
  name: Said;
  mistakes: number;
  points: number;
};

export type Course = {
  guided: GuidedProgress;
  lessons: ListedLesson[];
};

export type DailyOverview = {
  started: string[];
  streak: number;
  days: PlayedDay[];
};

export type DailyResult = {
  day: string;
  id: string;
  score: number;
  edge: number;
  level: string | null;
  average: number | null;
  par: number | null;
  share: Said;
};

export type DealScored = {
  type: "scores";
  scores: number[];
  totals: number[];
};

export type DealState = {
  number: number;
  direction: "left" | "right" | "across" | "hold";
  dealer: number;
  pass_count: number;
  turn: number | null;
  has_passed: boolean[];
  trick: Play[];
  last_trick: LastTrick | null;
  tricks_won: number[];
  points: number[];
  taken: string[][];
  hearts_broken: boolean;
  shooter: number | null;
  hand_sizes: number[];
  moon_totals: MoonTotals | null;
  kitty?: KittyState;
  hand: string[];
  legal: string[];
  why_not: Barred[];
  passed: string[];
  received: string[];
  pass_to: number | null;
  pass_from: number | null;
  finish: "settled" | "yours" | null;
  tracker: Tracker | null;
};

export type Dealing = {
  type: "deal";
  number: number;
};

export type Difference = {
  played: number | null;
  seat: number;
  yours: Choice;
  theirs: Choice;
};

export type Done = {};

export type ExportContents = {
  games: number;
  others: Record<string, number>;
  in_first_deal: number;
  in_later_deal: number;
};

export type FaceUp = {
  number: number;
  direction: "left" | "right" | "across" | "hold";
  receivers: number[];
  plays: Play[];
  tricks: TrickResult[];
  kitty?: Kitty;
  dealt: string[][];
  passed: string[][];
  exchanged: boolean;
  taken: string[][];
  scores: number[] | null;
  shooter: number | null;
};

export type Failure = {
  error: Said;
};

export type FeatLine = {
  id: string;
  done: number;
  needs: number;
  game: string | null;
};

export type Former = {
  id: number;
  name: string;
  animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null;
};

export type FriendsState = {
  code: string | null;
  host: number | null;
  members: MemberState[];
  dealt_in: number[];
  paused: boolean;
  wait: boolean;
  clock: number | null;
  aids: boolean;
  grace: number;
  party: PartyState;
};

export type GameLine = {
  id: string;
  kind: string;
  started: number;
  day: string | null;
  seat: number;
  names: string[];
  bots: (string | null)[];
  aided: boolean;
  rules: string;
  opponents: string;
  totals: number[];
  partners_total: number | null;
  place: number | null;
  scores: number[];
  ended: boolean;
  in_play: boolean;
  can_continue: boolean;
  left_out?: string | null;
  forked?: boolean;
};

export type GameList = {
  games: GameLine[];
  total: number;
};

export type GameOver = {
  type: "over";
  winners: number[];
};

export type GivenUp = {
  is_copy_kept: boolean;
};

export type Graded = {
  review: WrittenReview;
  is_old: boolean;
};

export type GuideNote = {
  note: WrittenNote | null;
};

export type GuidedProgress = {
  done: boolean;
  table: string | null;
};

export type Habit = {
  own: number;
  hard: number;
};

export type Handed = {
  file: string;
};

export type HintAnswer = {
  hint: WrittenHint;
};

export type Holding = {
  party: string;
  mark: string;
  key: PartyKey;
  term: number;
};

export type Holdings = {
  held: Holding[];
};

export type Home = {
  unfinished: Unfinished[];
  practice: Unfinished[];
  put_away: Unfinished[];
  pads_put_away: Record<string, number>;
  owner: boolean;
  name: string | null;
  friends: boolean;
  levels: string[];
  bots: string[];
  reactions: string[];
  limits: Lengths;
};

export type Honours = {
  stops: StopLine[];
  feats: FeatLine[];
  looks: LookLine[];
};

export type ImaginedDeal = {
  played: number;
  worse: FaceUp;
  better: FaceUp;
};

export type Imported = {
  added: number;
  updated: number;
  unchanged: number;
  forked?: number;
  others?: Record<string, Record<string, number>>;
  saved_rules?: SavedRules[];
};

export type Invitation = {
  link: string;
  qr: string;
  code: string | null;
  join_url: string | null;
  private: boolean;
  can_open: boolean;
  opened: boolean;
  tunnel: "missing" | "closed" | "open" | null;
};

export type Kind = {
  name: string;
  is_whole_game: boolean;
  is_against_bots: boolean;
  has_friends: boolean;
  is_one_device: boolean;
  has_aids: boolean;
  is_guided: boolean;
  is_challenge: boolean;
  is_practice: boolean;
  has_you: boolean;
  is_own_play: boolean;
  is_in_statistics: boolean;
  gives_puzzles: boolean;
  is_upload: boolean;
  is_known_by_start: boolean;
};

export type Kitty = {
  taker: number | null;
  trick: number | null;
  cards: string[];
  points: number;
};

export type KittyState = {
  size: number;
  taker: number | null;
  trick: number | null;
  cards: string[];
  points: number;
  is_secret: boolean;
};

export type LadderLine = {
  member: number;
  name: string;
  animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null;
  place: number | null;
  games: number;
  wins: number;
  deals: number;
  average: number;
  queens: number;
  moons: number;
};

export type LastTrick = {
  plays: Play[];
  winner: number;
  points: number;
};

export type Lengths = {
  name: number;
  chat: number;
  clock: [number, number];
};

export type LessonHeading = {
  id: string;
  title: Said;
  summary: Said;
  tip: WrittenTip | null;
};

export type LessonPage = {
  id: string;
  title: Said;
  summary: Said;
  tip: WrittenTip | null;
  said: Said;
  names: (string | Said)[];
  steps: LessonStep[];
  next: LessonHeading | null;
};

export type LessonStep = {
  kind: string;
  said: Said;
  view: SeatsPosition;
};

export type Link = {
  link: string;
  qr: string;
};

export type LinkCode = {
  code: string;
};

export type ListedLesson = {
  id: string;
  title: Said;
  summary: Said;
  tip: WrittenTip | null;
  done: boolean;
};

export type ListedTheme = {
  id: "passing" | "ducking" | "discarding" | "the-queen" | "smoking-out" | "getting-off-lead" | "stopping-moons" | "shooting-moons" | "scoreboard" | "bonuses" | "partners";
  name: Said;
  left: number;
};

export type LookLine = {
  kind: "felt" | "back";
  id: string;
  feats: number;
  is_earned: boolean;
};

export type MarkedPuzzle = {
  correct: boolean;
  answer: string[];
  said: Said;
  theme: WrittenTheme;
  difficulty: number | null;
  rating: number;
  change: number | null;
  back_in: number | null;
  next: SeatsPosition | null;
  hands: string[][] | null;
};

export type MarkedStep = {
  correct: boolean;
  said: Said;
  answer: string[];
  steps_left: number[];
};

export type MemberState = {
  id: number;
  name: string;
  seat: number | null;
  connected: boolean;
  there: boolean;
  asks: number | null;
  claims: number | null;
  can_allow: number | null;
  reading: boolean;
  scoring: boolean;
  aids: boolean;
  animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null;
};

export type Meta = {
  date?: string;
  late?: boolean;
  game?: string;
  deal?: number;
  score?: number | null;
  started?: number;
};

export type MoonShot = {
  type: "moon";
  seat: number;
  choice: string | null;
};

export type MoonTotals = {
  add: number[];
  subtract: number[];
};

export type Moving = {
  member: number;
  term: number;
  is_handed_over: boolean;
};

export type NamedRules = {
  name: string;
  rules: Record<string, any>;
};

export type Notice = {
  type: "notice";
  said: Said;
};

export type Opened = {
  id: string;
};

export type OpenedLink = {
  kind: "challenge" | "deal" | "puzzle";
  id: string;
  seat: number;
  played: number | null;
};

export type Owed = {
  id: string;
  receipt: string;
  file: string;
};

export type OwnDeal = {
  game: string;
  deal: number;
  rules: string;
  started: number;
};

export type OwnDevice = {
  id: number;
  added: number | null;
  how: "joined" | "link" | "allowed";
  here: boolean;
  is_this: boolean;
  is_new: boolean;
  can_remove: boolean;
};

export type PadLine = {
  id: string;
  started: number;
  names: string[];
  rules_title: Said;
  standings: SideStandings;
  winners: number[];
  next: Coming | null;
  deals_played: number;
  is_copy: boolean;
};

export type PadList = {
  pads: PadLine[];
};

export type PadParty = {
  id: string;
  members: (number | null)[];
};

export type PadRow = {
  scores: number[];
  totals: number[];
  queens: number[];
  shooter: number | null;
  twists?: (("rebate" | "halves" | "zeroes" | "wins")[])[];
};

export type PadShown = {
  id: string;
  started: number;
  keeper: number;
  names: string[];
  members: (number | null)[];
  rows: PadRow[];
  deals: number;
  standings: SideStandings;
  winners: number[];
  is_live: boolean;
  can_close: boolean;
};

export type PadState = {
  id: string;
  started: number;
  names: string[];
  rules_title: Said;
  standings: SideStandings;
  winners: number[];
  next: Coming | null;
  deals_played: number;
  is_copy: boolean;
  revision: number;
  rules: Record<string, any>;
  piles: Pile[];
  deals: WrittenDeal[];
  sheet: SheetRow[];
  totals: number[];
  party: string | null;
};

export type Party = {
  id: string;
  table: string;
  name: string | null;
  host: string | null;
  people: Person[];
  you: number | null;
  status: string;
  deal: number;
  your_turn: boolean;
  is_scoring: boolean;
  code: string | null;
  is_held_here: boolean;
  rules: Record<string, any>;
  saved_rules: NamedRules[];
  seasons: SeasonLadder[];
  former: Former[];
  devices: OwnDevice[];
  pads: PadShown[];
  move: Moving | null;
};

export type PartyKey = {
  public: string;
  private: string;
};

export type PartyLine = {
  id: string;
  table: string;
  name: string | null;
  host: string | null;
  people: Person[];
  you: number | null;
  status: string;
  deal: number;
  your_turn: boolean;
  is_scoring: boolean;
};

export type PartyList = {
  parties: PartyLine[];
};

export type PartyState = {
  id: string;
  name: string | null;
  number: number;
  founder: number | null;
  has_past: boolean;
  is_scoring: boolean;
  is_late: boolean;
  stamp: number;
};

export type Person = {
  id: number;
  name: string;
  animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null;
  seat: number | null;
  here: boolean;
};

export type PhoneLink = {
  way: Link | null;
  can_open: boolean;
  opened: boolean;
};

export type Pile = {
  cards: string[];
  points: number;
};

export type PlanAnswer = {
  plan: Said[];
};

export type Play = [seat: number, card: string];

export type PlayedDay = {
  day: string;
  id: string;
  score: number;
  edge: number | null;
  is_late: boolean;
};

export type PlayerRating = {
  rating: number;
  margin: number;
  deals: number;
};

export type Pong = {
  type: "pong";
};

export type Progress = {
  done: number;
  total: number;
};

export type PuzzlesPage = {
  rating: number;
  tried: number;
  solved: number;
  due: number;
  waiting: number;
  themes: ListedTheme[];
  puzzle: SetPuzzle | null;
};

export type RatingMove = {
  after: PlayerRating | null;
  change: number | null;
};

export type RatingPage = {
  trend: PlayerRating[];
  unrated: number;
  levels: Record<string, number>;
};

export type Reaction = {
  member: number;
  name: string;
  seat: number | null;
  type: "react";
  emoji: string;
};

export type Rebuttal = {
  cards: string[];
  best: string[];
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  cause: string | null;
  said: Said;
  tip: WrittenTip | null;
  example: ImaginedDeal | null;
};

export type RefusedMessage = {
  type: "refused";
  id: string | null;
  code: string;
  reason: Said;
};

export type Remark = {
  type: "remark";
  seat: number;
  said: Said;
};

export type Rematch = {
  table: string;
};

export type ResultsAgainst = {
  games: number;
  unfinished: number;
  wins: number;
  places: number[];
  deals: number;
  points_per_deal: number | null;
  opponents: string;
};

export type ReviewPage = {
  game: GameLine;
  deals: number[];
  sheet: SheetRow[];
  totals_at_start: number[];
  standings: SideStandings;
  deal: FaceUp;
};

export type RivalLine = {
  id: string;
  style: Said;
  habit: Habit | null;
  rating: number;
  ahead: number;
  behind: number;
  level: number;
};

export type Roster = {
  rivals: RivalLine[];
  rating: number | null;
  suited: string[];
};

export type RuleLine = {
  topic: Said;
  said: Said;
  differs: boolean;
  key: string;
};

export type RulesCatalogue = {
  presets: RulesDescription[];
  topics: Record<string, Said>;
  choices: Record<string, Record<string, Said>>;
  limits: Record<string, [number, number]>;
  usually_removed: Record<string, string[]>;
  name_limit: number;
  file_limit: number;
};

export type RulesDescription = {
  name: string | null;
  rules: Record<string, any>;
  title: Said;
  said: Said;
  tips: RulesTip[];
  lines: RuleLine[];
  scoring: ScoringCards[];
  pack: string[];
  kitty_size: number;
  penalties: string[];
};

export type RulesTip = {
  number: number;
  title: Said;
  said: Said;
};

export type Said = {
  id: string;
  parts: Record<string, any>;
};

export type SavedRules = {
  name: string;
  rules: Record<string, any>;
};

export type ScoringCards = {
  cards: string[];
  points: number | null;
};

export type SeasonLadder = {
  number: number;
  ended: number | null;
  ladder: LadderLine[];
};

export type SeatEvent = {
  type: "passed" | "kitty" | "finish";
  seat: number;
};

export type SeatState = {
  name: string;
  bot: string | null;
  member: number | null;
  connected: boolean;
  stand_in: string | null;
  seconds_left: number | null;
  warming: boolean;
  waiting: boolean;
  wins: number;
  animal: "koala" | "kangaroo" | "wombat" | "kookaburra" | "platypus" | "cockatoo" | "emu" | "echidna" | null;
};

export type SeatsPosition = {
  number: number;
  direction: "left" | "right" | "across" | "hold";
  receivers: number[];
  plays: Play[];
  tricks: TrickResult[];
  kitty?: Kitty;
  seat: number;
  hand: string[];
  passed: string[];
  points: number[];
  pass_count: number;
  why_not: Record<string, Said>;
  received: string[];
  totals: number[];
  target: number | null;
};

export type SetPuzzle = {
  id: string;
  view: SeatsPosition;
  names: (string | Said)[];
  given: string[];
  moves: number;
  own: OwnDeal | null;
};

export type SheetRow = {
  direction: "left" | "right" | "across" | "hold";
  scores: number[];
  totals: number[];
  shooter: number | null;
  twists?: (("rebate" | "halves" | "zeroes" | "wins")[])[];
  kitty?: ShownKitty;
};

export type ShownKitty = {
  taker: number;
  cards: string[];
  points: number;
};

export type SideStandings = {
  sides: number[][];
  totals: number[];
  places: number[];
  leaders: number[];
};

export type Standing = {
  game: string;
  name: string;
  is_you: boolean;
  had_seen: boolean;
  place: number;
  edge: number;
  points: number;
  edges: number[];
  scores: number[];
  differences: (Difference | null)[];
};

export type StateChange = {
  id: string;
  version: number;
  at: string;
  kind: string;
  meta: Meta;
  phase: "lobby" | "passing" | "playing" | "moon" | "scores" | "over";
  seats: SeatState[];
  totals: number[];
  totals_at_start: number[];
  standings: SideStandings;
  winners: number[];
  ended: boolean;
  playing_on: boolean;
  covered_for: number | null;
  rematch: string | null;
  you: You;
  aids: Aids;
  deal: DealState | null;
  rules?: Record<string, any>;
  sheet?: SheetRow[];
  friends?: FriendsState | null;
};

export type StateMessage = {
  type: "state";
  state: StateChange;
  events: (Dealing | SeatEvent | BareEvent | CardPlayed | TrickTaken | MoonShot | DealScored | GameOver | ChatLine | Reaction | Notice | Remark)[];
  chat?: ChatLine[];
};

export type Statistics = {
  games: number;
  unfinished: number;
  wins: number;
  places: number[];
  deals: number;
  points_per_deal: number | null;
  rule_sets: string[];
  left_out: Record<string, number>;
  queens: number;
  moons_shot: number;
  moons_stopped: number;
  others_per_deal: number | null;
  graded: number;
  lost_per_deal: number | null;
  by_opponents: ResultsAgainst[];
  points_trend: TrendPoint[];
  others_trend: TrendPoint[];
  lost_trend: TrendPoint[];
  ungraded: UngradedDeal[];
  themes: CostlyTheme[];
};

export type StopLine = {
  id: string;
  rivals: string[];
  preset: string;
  rules: Record<string, any>;
  best: number | null;
  latest: string | null;
};

export type TableState = {
  id: string;
  version: number;
  at: string;
  kind: string;
  meta: Meta;
  phase: "lobby" | "passing" | "playing" | "moon" | "scores" | "over";
  seats: SeatState[];
  totals: number[];
  totals_at_start: number[];
  standings: SideStandings;
  winners: number[];
  ended: boolean;
  playing_on: boolean;
  covered_for: number | null;
  rematch: string | null;
  you: You;
  aids: Aids;
  deal: DealState | null;
  rules: Record<string, any>;
  sheet: SheetRow[];
  friends: FriendsState | null;
};

export type Tracker = {
  gone: string[];
  out: string[];
  voids: string[][];
  known: string[][];
};

export type TrendPoint = {
  time: number;
  deals: number;
  mean: number;
};

export type Trial = {
  problem: Said | null;
  row: SheetRow | null;
};

export type TrickResult = {
  winner: number;
  points: number;
};

export type TrickTaken = {
  type: "trick";
  winner: number;
  plays: Play[];
  points: number;
};

export type Unfinished = {
  id: string;
  kind: string;
  started: boolean;
  seat: number;
  deal: number;
  totals: number[];
  partners_total: number | null;
  names: string[];
  bots: (string | null)[];
  rules: string | null;
  day: string | null;
  updated: number;
};

export type UngradedDeal = {
  game: string;
  deal: number;
};

export type WarningAnswer = {
  warning: WrittenBlunder | null;
};

export type WhyNotAnswer = {
  why_not: Rebuttal;
};

export type WrittenBlunder = {
  cards: string[];
  better: string[];
  cost: number;
  said: Said;
  tip: WrittenTip | null;
};

export type WrittenChances = {
  better: number;
  worse: number;
};

export type WrittenChoice = {
  cards: string[];
  points: number;
  cost: number;
  error: number;
  close: boolean;
  for_the_game: boolean;
  chance_lost: number | null;
};

export type WrittenDeal = {
  taken: Record<string, number[]>;
  trickless?: number[];
  sun?: boolean;
  moon?: "add" | "subtract";
};

export type WrittenDecision = {
  kind: "pass" | "play";
  index: number | null;
  trick: number;
  chosen: string[];
  best: string[];
  options: WrittenChoice[];
  expected: number;
  cost: number;
  error: number;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  is_mistake: boolean;
  said: Said;
  tip: WrittenTip | null;
  cause: string | null;
  theme: WrittenTheme | null;
  chances: WrittenChances | null;
  notes: Said[];
};

export type WrittenHint = {
  kind: "pass" | "play" | "moon";
  best: string[];
  options: WrittenChoice[];
  said: Said;
  tip: WrittenTip | null;
  close: boolean;
  moon: string | null;
  cause: string | null;
  plan: Said[];
  outlook: Said[];
};

export type WrittenNote = {
  topic: string;
  title: Said;
  said: Said;
  cards: string[];
};

export type WrittenReview = {
  seat: number;
  decisions: WrittenDecision[];
  score: number | null;
  points_lost: number;
  mistakes: number;
  said: Said;
  costliest: number[];
  turning_point: number | null;
  line: Said;
};

export type WrittenTheme = {
  id: "passing" | "ducking" | "discarding" | "the-queen" | "smoking-out" | "getting-off-lead" | "stopping-moons" | "shooting-moons" | "scoreboard" | "bonuses" | "partners";
  name: Said;
};

export type WrittenTip = {
  number: number;
  title: Said;
  said: Said;
};

export type You = {
  member: number | null;
  seat: number | null;
  host: boolean;
  stand_in: boolean;
  aided: boolean;
};
