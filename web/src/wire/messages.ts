// Generated from the Python types by `npm run messages`.

export type Wire =
  | Account
  | AddBot
  | Admission
  | AskCode
  | AskHint
  | AskHistory
  | BareRequest
  | CastMember
  | ChangeSummary
  | ChooseFace
  | ClaimClosed
  | ClaimNotice
  | Claimed
  | ClubAtTable
  | ClubCareer
  | ClubClaim
  | ClubClaimed
  | ClubFeats
  | ClubInfo
  | ClubLink
  | ClubMember
  | ClubName
  | ClubPlace
  | ClubReign
  | ClubRound
  | ClubSeason
  | ClubStanding
  | ClubStandings
  | ClubTonight
  | Code
  | CommonKeys
  | Computer
  | Configure
  | Contrast
  | DeviceCode
  | Refusal
  | Evening
  | Event
  | Face
  | Founding
  | GameInfo
  | GoalInfo
  | Hello
  | Hint
  | History
  | Laid
  | LetIn
  | Line
  | Lines
  | Match
  | MatchScore
  | MemberName
  | Membership
  | Move
  | Network
  | NewGuest
  | NewPlayer
  | NewTable
  | OptionInfo
  | OptionsInput
  | Options
  | Par
  | Paragraph
  | PastGuest
  | Person
  | Place
  | Player
  | Points
  | Pong
  | Position
  | Presence
  | PresenceNotice
  | Proof
  | PuzzleInfo
  | Puzzles
  | RatingHistory
  | React
  | Reaction
  | Reason
  | Remove
  | Replay
  | ReplayLink
  | ReplaySeat
  | Result
  | Return
  | Review
  | ReviewProgress
  | Round
  | Rounds
  | Rulebook
  | RulesInForce
  | RulesQuery
  | ScenarioInfo
  | Score
  | SeatSuits
  | SeatedPerson
  | Section
  | ServerInfo
  | Shuffle
  | SitOut
  | Solution
  | Start
  | State
  | Suits
  | TryAgain
  | TunnelStatus
  | VerdictInput
  | Verdict
  | Wait
  | WaitingClaim
  | Welcome
  | ClientMessage
  | ServerMessage;
export type ClientMessage =
  | Hello
  | Start
  | Move
  | Configure
  | AddBot
  | Remove
  | SitOut
  | React
  | ChooseFace
  | Shuffle
  | AskHint
  | AskCode
  | VerdictInput
  | AskHistory
  | BareRequest;
export type ServerMessage =
  | State
  | Refusal
  | PresenceNotice
  | ClaimNotice
  | ClaimClosed
  | History
  | Reaction
  | Code
  | Hint
  | Pong;

/**
 * A seat's place is the middle place, plus `deal`, `loss` and `rest`: null until known.
 */
export interface Account {
  seat: number;
  /**
   * From 1, after any forfeit.
   */
  place: number;
  /**
   * What its cards and its seat added to the middle place: below 0 for a lucky deal.
   */
  deal: number | null;
  /**
   * What its mistakes added: the sum of their losses, as far as there were places to lose.
   */
  loss: number | null;
  /**
   * What the others' play, later chance and any forfeit added.
   */
  rest: number | null;
  /**
   * Up to three indices of `moves`, the worst first.
   */
  costliest: number[];
  /**
   * The index of its move that gained most, for a reason that can be named.
   */
  finest: number | null;
}
export interface AddBot {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "add_bot";
  bot: string;
}
export interface Admission {
  table: string;
  token: string;
  person: number;
}
export interface AskCode {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "code";
  /**
   * Somebody who is away, for the host to give their seat back; by default, oneself.
   */
  person?: number | null;
}
export interface AskHint {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "hint";
  ask: number | null;
}
export interface AskHistory {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "history";
  start?: number;
}
/**
 * The messages that have no fields.
 */
export interface BareRequest {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "sweep" | "pause" | "resume" | "abandon" | "end" | "hurry" | "ping";
}
export interface CastMember {
  /**
   * Its name as a bot.
   */
  key: string;
  name: string;
  /**
   * The level that it is nearest to.
   */
  level: string;
  /**
   * By game, on Elo's scale, where `regular` is 1000.
   */
  ratings: {
    [k: string]: number;
  };
}
export interface ChangeSummary {
  type:
    | "create"
    | "join"
    | "remove"
    | "sit_out"
    | "face"
    | "token"
    | "club"
    | "configure"
    | "start"
    | "move"
    | "sweep"
    | "shuffle"
    | "hint"
    | "pause"
    | "resume"
    | "abandon"
    | "end";
  /**
   * Who joined, left, sat out, changed device, moved, swept, shuffled or had a hint.
   */
  person: number | null;
  /**
   * The host whose word gave that person's seat to another device.
   */
  by: number | null;
}
/**
 * Changes the sender's own face. With none, they are shown by their initial.
 */
export interface ChooseFace {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "face";
  face:
    | (
        | "bear"
        | "cat"
        | "chick"
        | "dog"
        | "frog"
        | "koala"
        | "lion"
        | "monkey"
        | "mouse"
        | "panda"
        | "penguin"
        | "pig"
      )
    | null;
}
export interface ClaimClosed {
  type: "claim_closed";
  id: string;
}
/**
 * Somebody on another device asks for this person's seat.
 */
export interface ClaimNotice {
  type: "claim";
  person: number;
  id: string;
  word: string;
  name: string;
  /**
   * Whether the host has removed them, so that only the owner can let them back in.
   */
  removed: boolean;
}
export interface Claimed {
  person: number;
  /**
   * An acting host can give a seat back only once its other device has gone.
   */
  away: boolean;
  /**
   * Who can give it back now, if anybody.
   */
  host: number | null;
  /**
   * The approver sees it too.
   */
  word: string;
}
export interface ClubAtTable {
  /**
   * The club's, for one whom it expects: they played at the evening that it was founded from.
   */
  name: string | null;
}
export interface ClubCareer {
  member: number;
  /**
   * How often they finished ahead of each other member.
   */
  beaten: {
    [k: string]: number;
  };
  /**
   * How often they went from the lowest title to the highest in one round.
   */
  leaps: number;
  /**
   * A round, its time, and the rating after it: a hundred or so at most.
   */
  ratings: unknown[][];
}
export interface ClubClaim {
  id: string;
  member: number;
  word: string;
}
export interface ClubClaimed {
  member: number;
  /**
   * The approver sees it too.
   */
  word: string;
}
export interface ClubFeats {
  reigns: ClubReign[];
  careers: ClubCareer[];
}
export interface ClubReign {
  member: number;
  /**
   * `hat`, or a title.
   */
  honour: string;
  rounds: number;
  /**
   * The most rounds in a row.
   */
  longest: number;
  /**
   * Null unless they have it now.
   */
  since: number | null;
}
export interface ClubInfo {
  name: string;
  you: number;
  members: ClubMember[];
  /**
   * Whether an invitation is open.
   */
  invites: boolean;
  /**
   * For an organiser alone, as are `claims`.
   */
  invitation: string | null;
  claims: ClubClaim[];
  tonight: ClubTonight | null;
  /**
   * The one played last.
   */
  game: string | null;
  /**
   * Those of which a round was finished.
   */
  games: string[];
  polite: boolean;
  hat: number | null;
  rounds: number;
  latest_evening: number | null;
  seasons: ClubSeason[];
}
export interface ClubMember {
  id: number;
  /**
   * Null once it is erased.
   */
  name: string | null;
  status: "expected" | "active" | "gone";
  organiser: boolean;
  /**
   * The first of `guardians`.
   */
  guardian: number | null;
  guardians: number[];
  let_in: LetIn | null;
  title: string | null;
}
/**
 * The last time that a device was let in on somebody's word.
 */
export interface LetIn {
  /**
   * Null for the computer's own page.
   */
  by: number | null;
  at: number;
}
export interface ClubTonight {
  table: string;
  game: string;
  rounds: number;
  people: SeatedPerson[];
}
/**
 * Somebody at the table, member or not.
 */
export interface SeatedPerson {
  name: string;
  member: number | null;
  bot: boolean;
  program: boolean;
  present: boolean;
}
export interface ClubSeason {
  season: number;
  started_at: number;
  closed_at: number | null;
  champions: number[];
}
export interface ClubLink {
  /**
   * An invitation, or a code.
   */
  secret: string;
  link: string;
  /**
   * The link's QR code: a row of 0 and 1 for each line, without its margin.
   */
  qr: string[];
}
export interface ClubName {
  club: string;
  name: string;
}
export interface ClubPlace {
  name: string | null;
  member: number | null;
  seat: number;
  bot: string | null;
  program: boolean;
  stand_in: boolean;
  points: number;
  rating: number | null;
}
export interface ClubRound {
  round: number;
  evening: number;
  season: number;
  game: string;
  played_at: number;
  /**
   * Best first.
   */
  places: ClubPlace[];
  /**
   * Those of a match that ended with this round.
   */
  winners: Player[] | null;
}
export interface Player {
  member: number | null;
  name: string | null;
}
export interface ClubStanding {
  id: number;
  name: string;
  /**
   * From 1, and shared in a tie; null for somebody who has not played.
   */
  place: number | null;
  /**
   * How many they have won.
   */
  matches: number;
  points: number;
  rounds: number;
  firsts: number;
  lasts: number;
  evenings: number;
  /**
   * For each game that they have played, as of today.
   */
  ratings: {
    [k: string]: number;
  };
  /**
   * The games in which the rating rests on few rounds.
   */
  provisional: string[];
}
export interface ClubStandings {
  members: ClubStanding[];
  first_at: number | null;
  /**
   * When the first and the last of these rounds ended.
   */
  last_at: number | null;
}
export interface Code {
  type: "code";
  code: string;
  /**
   * How long it lasts.
   */
  seconds: number;
  /**
   * Whose seat it gives.
   */
  person: number;
}
export interface CommonKeys {
  game: string;
  seat: number | null;
  to_move: number | null;
  hand: string[];
  legal_moves: string[];
  ranking: number[];
}
/**
 * The computer that runs the server, as its own page sees it.
 */
export interface Computer {
  system: "windows" | "macos" | "linux";
  /**
   * The address that does not depend on a tunnel.
   */
  nearby: string | null;
  installed: ("tailscale" | "cloudflared")[];
  tunnel: TunnelStatus;
}
export interface TunnelStatus {
  stage:
    | "off"
    | "missing"
    | "starting"
    | "consent"
    | "on"
    | "signed-out"
    | "not-operator"
    | "silent"
    | "failed"
    | "dropped";
  program: ("tailscale" | "cloudflared") | null;
  /**
   * The public home page when it is `on`, and where to sign in when it awaits `consent`.
   */
  link: string | null;
  /**
   * The program's last line, when it has given up with an error.
   */
  detail: string;
}
/**
 * Changes only what it names, also within `options`.
 */
export interface Configure {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "configure";
  game?: string | null;
  rules?:
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  players?: number | null;
  options?: OptionsInput | null;
}
/**
 * How the table behaves. The host may change these at any time, unlike the rules.
 */
export interface OptionsInput {
  /**
   * Seconds that a decision waits for somebody away before a stand-in plays.
   */
  patience?: number;
  /**
   * Seconds for each decision, after which a bot makes it.
   */
  turn_clock?: number | null;
  /**
   * Whether a person's only legal move is played for them, after a random pause.
   */
  auto_forced?: boolean;
  /**
   * P15: the lowest title has no chair.
   */
  standing?: boolean;
  /**
   * P15: tricks stay until swept, and only the lowest title may sweep without a forfeit.
   */
  sweep_trap?: boolean;
  /**
   * P15: the chores from which one is drawn for the lowest title each round.
   *
   * @maxItems 20
   */
  service?: string[];
  /**
   * Polite titles, for children.
   */
  polite?: boolean;
  /**
   * Whether people who play each other may ask for hints. Alone against bots, one always may.
   */
  hints?: boolean;
  /**
   * How long a match lasts. Without one, rounds go on without end.
   */
  match?: Rounds | Points | null;
}
/**
 * A match of so many rounds.
 */
export interface Rounds {
  rounds: number;
}
/**
 * A match that ends with the round in which somebody reaches so many points.
 */
export interface Points {
  points: number;
}
/**
 * A measure on which the best move does better than the one that was played.
 */
export interface Contrast {
  theme: string;
  measure: string;
  best: number;
  /**
   * Both are whole numbers, or for a chance, tenths from 0 to 1.
   */
  played: number;
}
export interface DeviceCode {
  /**
   * A random secret. A request that is repeated with the same one makes nothing twice.
   */
  request_key?: string | null;
  code: string;
}
/**
 * A refusal, on a socket or as the body of an HTTP answer.
 */
export interface Refusal {
  type: "error";
  code: string;
  /**
   * Set for an illegal move alone, whose `code` and `details` are then the engine's.
   */
  rule: string | null;
  details: {
    [k: string]: unknown;
  };
  /**
   * On a socket: the type of the message that it answers.
   */
  request?: string | null;
  /**
   * That message's.
   */
  id?: number | null;
}
export interface Evening {
  status: "gathering" | "playing" | "between" | "ended";
  paused: boolean;
  /**
   * The game of the round in progress, or else of the next one.
   */
  game: string;
  rules: RulesInForce;
  options: Options;
  /**
   * How many seats the table has, taken or not.
   */
  players: number;
  /**
   * In the order of their chairs.
   */
  people: Person[];
  /**
   * The host, whenever they are there.
   */
  owner: number;
  /**
   * The scenario that the table was opened for.
   */
  origin: ("lesson" | "again" | "daily" | "puzzle" | "mistake") | null;
  /**
   * An acting host gave the owner's seat back, so it has only an acting host's powers.
   */
  owner_limited: boolean;
  /**
   * The last few seats that were given back, oldest first.
   */
  returns: Return[];
  club: string | null;
  /**
   * The club's rules for its other games, with the keys of a rules file.
   */
  other_rules: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  hat: number | null;
  /**
   * Those who have finished a round, best first.
   */
  standings: number[];
  /**
   * The place of each of them, from 1. Those who are level on everything share one.
   */
  places: number[];
  /**
   * How many rounds are finished.
   */
  rounds: number;
  /**
   * The last five of them, oldest first.
   */
  history: Result[];
  /**
   * The match in progress, or the last one until the next starts. Null without the option.
   */
  match: Match | null;
  /**
   * To the secret of the next deal.
   */
  commitment: string | null;
  /**
   * The people who have added their randomness to it.
   */
  shufflers: number[];
}
export interface RulesInForce {
  /**
   * What the host called these rules.
   */
  name: string | null;
  /**
   * The preset that they start from.
   */
  preset: string;
  /**
   * Every option with its value.
   */
  values: {
    [k: string]: unknown;
  };
  /**
   * The options whose value is not that of `classic`.
   */
  changes: {
    [k: string]: unknown;
  };
  /**
   * The most players that these rules have cards for.
   */
  most: number;
}
/**
 * How the table behaves. The host may change these at any time, unlike the rules.
 */
export interface Options {
  /**
   * Seconds that a decision waits for somebody away before a stand-in plays.
   */
  patience: number;
  /**
   * Seconds for each decision, after which a bot makes it.
   */
  turn_clock: number | null;
  /**
   * Whether a person's only legal move is played for them, after a random pause.
   */
  auto_forced: boolean;
  /**
   * P15: the lowest title has no chair.
   */
  standing: boolean;
  /**
   * P15: tricks stay until swept, and only the lowest title may sweep without a forfeit.
   */
  sweep_trap: boolean;
  /**
   * P15: the chores from which one is drawn for the lowest title each round.
   *
   * @maxItems 20
   */
  service: string[];
  /**
   * Polite titles, for children.
   */
  polite: boolean;
  /**
   * Whether people who play each other may ask for hints. Alone against bots, one always may.
   */
  hints: boolean;
  /**
   * How long a match lasts. Without one, rounds go on without end.
   */
  match: Rounds | Points | null;
}
export interface Person {
  id: number;
  name: string;
  /**
   * The bot's level, or its key in the cast; null for a human.
   */
  bot: string | null;
  /**
   * The face that a human has chosen, if any.
   */
  face: string | null;
  /**
   * Their `id`, but in a round that is tried again the colour that the seat had.
   */
  colour: number;
  /**
   * What the last round with titles earned. A round's own roles are in its view.
   */
  title: string | null;
  /**
   * Gone for good, and listed only for the standings or the round on the table.
   */
  left: boolean;
  /**
   * They keep their score, and are not dealt into the next round.
   */
  sitting_out: boolean;
  /**
   * Their device was let in since the deal, so a stand-in finishes their round.
   */
  watching: boolean;
  /**
   * Their number in the evening's club; null for a guest.
   */
  member: number | null;
  program: boolean;
  score: Score;
}
export interface Score {
  /**
   * One for each player beaten in each round.
   */
  points: number;
  rounds: number;
  firsts: number;
  lasts: number;
}
/**
 * A seat that was given back on somebody's word.
 */
export interface Return {
  person: number;
  /**
   * The host; null for the computer's own page, or for the club.
   */
  by: number | null;
  seq: number;
}
/**
 * A finished round.
 */
export interface Result {
  number: number;
  game: string;
  /**
   * Best first, after any forfeit.
   */
  places: Place[];
  /**
   * The seat that was ranked last for sweeping a trick.
   */
  forfeit: number | null;
}
export interface Place {
  person: number;
  name: string;
  seat: number;
  /**
   * What the place earned: a title, or "hat".
   */
  honour: string | null;
  /**
   * Whether a bot made most of this person's moves.
   */
  stand_in: boolean;
  /**
   * Whether they left by choice during the round.
   */
  left: boolean;
  points: number;
}
export interface Match {
  /**
   * Which match of the evening this is, from 1.
   */
  number: number;
  /**
   * How many of its rounds are finished.
   */
  rounds: number;
  /**
   * Those who have finished one of them, best first.
   */
  scores: MatchScore[];
  /**
   * Null until it is over.
   */
  winners: number[] | null;
  /**
   * The points that each place earns in the round in progress, or else in the next.
   */
  stakes: number[];
  /**
   * The people who could win the match by the end of that round.
   */
  contenders: number[];
}
export interface MatchScore {
  person: number;
  points: number;
  /**
   * From 1. Those who are level on points, firsts and lasts share one.
   */
  place: number;
  /**
   * What the match's latest round gave them; null if they did not play it.
   */
  gained: number | null;
}
/**
 * An event of docs/library/views.md, with its suits.
 */
export interface Event {
  /**
   * Its place in the round's history, from 0.
   */
  n: number;
  type: string;
  seat: number | null;
  count: number;
  cards: string[] | null;
  /**
   * Null where `cards` is null or only names a rank (`call`, `drawn_match`).
   */
  suits: string | null;
  /**
   * Where its cards came from, if they moved: a place such as `pile`, or a seat's `hand:2`.
   */
  source: string | null;
  target: string | null;
  to: number | null;
  position: number | null;
  /**
   * On the events of face-up cards: the position where each lies or lay.
   */
  positions: number[] | null;
}
export interface Face {
  rank: string;
  suit: string;
}
export interface Founding {
  club: string;
  /**
   * The club's.
   */
  name: string;
  member: number;
  token: string;
  invitation: string | null;
}
export interface GameInfo {
  fewest: number;
  most: number;
  /**
   * Each preset's value for every option.
   */
  presets: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  options: OptionInfo[];
}
export interface OptionInfo {
  key: string;
  shape: "switch" | "choice" | "power" | "ranks" | "pair";
  choices: (string | number)[];
  classic: unknown;
  /**
   * The heading under which an editor puts it.
   */
  topic: string;
}
export interface GoalInfo {
  /**
   * `right` and `wrong` speak of the first move.
   */
  outcome: "open" | "right" | "wrong" | "solved" | "failed";
  /**
   * That move, once the person has made theirs.
   */
  answer: string | null;
  /**
   * In a puzzle, the cards that the person could not see at its start.
   */
  unseen: string[];
}
export interface Hello {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "hello";
  token?: string | null;
}
export interface Hint {
  type: "hint";
  ask: number;
  move: string;
  reason: Reason;
}
/**
 * The message `reason-<code>` of coach.ftl, with its arguments.
 */
export interface Reason {
  code: string;
  /**
   * What is measured of the move. A chance is counted out of 10.
   */
  count: number;
  /**
   * Those of the move.
   */
  cards: string[];
  /**
   * The move that it is set against.
   */
  other: string | null;
  other_count: number;
}
/**
 * The events of the round on the table, from the one numbered `start`, as a seat saw them.
 */
export interface History {
  type: "history";
  round: number;
  /**
   * The round's own, which can differ from the evening's after a first round.
   */
  rules: {
    [k: string]: unknown;
  };
  start: number;
  events: Event[];
}
export interface Laid {
  seat: number;
  cards: string[];
  suits: string;
}
export interface Line {
  moves: string[];
  movers: number[];
  /**
   * Before each move, and after the last.
   */
  positions: Position[];
}
export interface Position {
  view: {
    [k: string]: unknown;
  };
  suits: Suits;
  /**
   * What led to it from the position before.
   */
  events: Event[];
  /**
   * Every seat's, with all cards open.
   */
  hands: Laid[] | null;
}
/**
 * Mirrors the view: one letter of `shdc` for each card of the list of the same name.
 *
 * A game's state has only that game's keys. A joker's `h` or `d` is red, and `s` or `c` black.
 */
export interface Suits {
  hand: string;
  seats: SeatSuits[];
  pile: string;
  burned: string;
  offer: string;
  trick: string[];
  swept: string;
  set_aside: string;
}
export interface SeatSuits {
  /**
   * A dash stands for a card whose rank is known but whose face was not seen.
   */
  known: string;
  face_up: string;
  /**
   * For each face-up card, the position of the face-down card beneath it.
   */
  positions: number[];
  taken: string;
  played: string;
}
/**
 * Two ways for a round to go on, on one deal that fits what the mover knew.
 */
export interface Lines {
  best: Line;
  other: Line;
}
export interface MemberName {
  id: number;
  name: string;
}
export interface Membership {
  club: string;
  /**
   * The club's.
   */
  name: string;
  member: number;
  token: string;
}
export interface Move {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "move";
  ask: number | null;
  move: string;
}
export interface Network {
  /**
   * The home page as other devices reach it.
   */
  address: string | null;
  /**
   * Whether this page may open the server to the home network.
   */
  may_open: boolean;
  own_page: boolean;
  /**
   * Null for any page but the computer's own.
   */
  computer: Computer | null;
}
export interface NewGuest {
  /**
   * A random secret. A request that is repeated with the same one makes nothing twice.
   */
  request_key?: string | null;
  name: string;
  face?:
    | (
        | "bear"
        | "cat"
        | "chick"
        | "dog"
        | "frog"
        | "koala"
        | "lion"
        | "monkey"
        | "mouse"
        | "panda"
        | "penguin"
        | "pig"
      )
    | null;
  /**
   * Whether it is a program, which the table shows as one, and clubs do not rate.
   */
  program?: boolean;
}
export interface NewPlayer {
  /**
   * A random secret. A request that is repeated with the same one makes nothing twice.
   */
  request_key?: string | null;
  name: string;
  face?:
    | (
        | "bear"
        | "cat"
        | "chick"
        | "dog"
        | "frog"
        | "koala"
        | "lion"
        | "monkey"
        | "mouse"
        | "panda"
        | "penguin"
        | "pig"
      )
    | null;
}
export interface NewTable {
  /**
   * A random secret. A request that is repeated with the same one makes nothing twice.
   */
  request_key?: string | null;
  name: string;
  face?:
    | (
        | "bear"
        | "cat"
        | "chick"
        | "dog"
        | "frog"
        | "koala"
        | "lion"
        | "monkey"
        | "mouse"
        | "panda"
        | "penguin"
        | "pig"
      )
    | null;
  game: string;
  /**
   * How many seats. By default, the fewest that hold the host and the bots.
   */
  players?: number | null;
  bots?: string[];
  rules?:
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  options?: OptionsInput;
  /**
   * A guided first round, which sets `players`, `bots` and `rules` itself.
   */
  lesson?: boolean;
}
/**
 * How a bot fares over many plays of the person's seat, against the same bots.
 */
export interface Par {
  bot: string;
  /**
   * How many of its plays ended in each place, best first.
   */
  places: number[];
  /**
   * That of its middle play, from 1.
   */
  place: number;
  seat: number;
  /**
   * Of that play.
   */
  replay: string;
}
export interface Paragraph {
  rule: string | null;
  title: string;
  text: string;
  changed: boolean;
}
export interface PastGuest {
  evening: number;
  person: number;
  name: string;
}
export interface Pong {
  type: "pong";
}
export interface Presence {
  /**
   * Who may do the host's things now: the `owner`, or somebody acting for them.
   */
  host: number | null;
  /**
   * The humans with an open socket.
   */
  present: number[];
  /**
   * The humans for whom a bot is playing.
   */
  stand_ins: number[];
  waits: Wait[];
}
export interface Wait {
  person: number;
  /**
   * How long from now until a bot decides for them.
   */
  seconds: number;
  reason: "away" | "clock";
}
export interface PresenceNotice {
  type: "presence";
  presence: Presence;
}
export interface Proof {
  commitment: string;
  secret: string;
  randomness: (string | null)[];
}
export interface PuzzleInfo {
  name: string;
  level: "easy" | "medium" | "hard";
  theme: string;
}
export interface Puzzles {
  /**
   * Easiest first.
   */
  games: {
    [k: string]: PuzzleInfo[];
  };
  /**
   * Those of each game's course, in its order.
   */
  themes: {
    [k: string]: string[];
  };
}
export interface RatingHistory {
  /**
   * Before the first round, and after each.
   */
  ratings: number[];
}
export interface React {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "react";
  emote:
    | ("bravo" | "laugh" | "wow" | "ouch" | "thinking" | "thanks")
    | (
        | "hello"
        | "good-luck"
        | "your-turn"
        | "one-moment"
        | "oops"
        | "so-close"
        | "lucky"
        | "watch-out"
        | "revenge"
        | "good-game"
        | "one-more"
        | "goodbye"
      );
}
export interface Reaction {
  type: "reaction";
  person: number;
  emote:
    | ("bravo" | "laugh" | "wow" | "ouch" | "thinking" | "thanks")
    | (
        | "hello"
        | "good-luck"
        | "your-turn"
        | "one-moment"
        | "oops"
        | "so-close"
        | "lucky"
        | "watch-out"
        | "revenge"
        | "good-game"
        | "one-more"
        | "goodbye"
      );
}
/**
 * The host removes anybody else; anybody removes themselves.
 */
export interface Remove {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "remove";
  person: number;
}
export interface Replay {
  game: string;
  rules: RulesInForce;
  seats: ReplaySeat[];
  moves: string[];
  /**
   * The seat that made each move.
   */
  movers: number[];
  /**
   * After any forfeit.
   */
  ranking: number[];
  forfeit: number | null;
  polite: boolean;
  deck: string[];
  reshuffle: number[];
  /**
   * Its position in `deck`.
   */
  opening_card: number | null;
  dealer: number | null;
  proof: Proof | null;
}
export interface ReplaySeat {
  name: string | null;
  bot: boolean;
  colour: number;
  /**
   * By position, from 1.
   */
  face_down: Face[];
}
export interface ReplayLink {
  replay: string;
}
export interface Review {
  moves: Verdict[];
  /**
   * Each seat's expected place, before each move and after the last. Empty until it is made.
   */
  expected: number[][];
  seats: Account[];
}
export interface Verdict {
  seat: number;
  move: string;
  best: string | null;
  /**
   * Expected places given away: 0 where that could be sampling noise, and null until judged.
   */
  loss: number | null;
  /**
   * Whether there was nothing new to choose.
   */
  forced: boolean;
  /**
   * For `best`: against the move, or if that is the best, against the obvious other one.
   */
  reason: Reason | null;
  /**
   * For a loss, unless nothing plain tells the two moves apart.
   */
  contrast: Contrast | null;
  /**
   * For the best move of a real choice, how far it is surely ahead of the obvious other one.
   */
  gain: number;
}
export interface ReviewProgress {
  percent: number;
  /**
   * How many reviews this one waits for.
   */
  ahead: number;
  review: Review | null;
}
export interface Round {
  number: number;
  game: string;
  /**
   * The person in each seat.
   */
  seats: number[];
  /**
   * The seats that have a decision: several during the swap.
   */
  deciding: number[];
  dealer: number | null;
  lesson: boolean;
  /**
   * Set when the deal was chosen in advance.
   */
  scenario: ScenarioInfo | null;
  /**
   * What the lowest title must do (`options.service`).
   */
  chore: string | null;
  /**
   * The finished trick that still lies on the table (`options.sweep_trap`).
   */
  unswept: Laid[];
  /**
   * The seat that fell for the sweep trap.
   */
  forfeit: number | null;
  /**
   * To the secret of this deal; null for a deal that will have no proof.
   */
  commitment: string | null;
  /**
   * What each seat added to it.
   */
  randomness: (string | null)[];
  allows_hints: boolean;
  /**
   * How many each seat has had.
   */
  hints: number[];
}
export interface ScenarioInfo {
  kind: "lesson" | "again" | "daily" | "puzzle" | "mistake";
  label: string;
  goal: GoalInfo | null;
  /**
   * In a deal of the day, the player's own so far, from which it can be started again.
   */
  moves: string[];
}
export interface Rulebook {
  title: string;
  goal: string;
  sections: Section[];
  advice: string;
  footnote: string;
}
export interface Section {
  title: string;
  paragraphs: Paragraph[];
}
export interface RulesQuery {
  game: string;
  rules?:
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  /**
   * The bytes of a rules file in base64, in place of `rules`.
   */
  file?: string | null;
}
export interface ServerInfo {
  games: {
    [k: string]: GameInfo;
  };
  /**
   * The levels that this host can play at their full strength.
   */
  bots: string[];
  /**
   * The creatures that it can, weakest first.
   */
  cast: CastMember[];
  /**
   * The home page as other devices reach it, ending in a slash. Null when none can.
   */
  address: string | null;
  /**
   * Whether polite names are in force everywhere, the game's own included.
   */
  polite: boolean;
  /**
   * What this host can do: let other devices in, keep clubs, and serve several tabs at once.
   */
  features: ("invitations" | "clubs" | "tabs")[];
}
/**
 * Adds to the next deal: docs/library/fair-deals.md.
 */
export interface Shuffle {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "shuffle";
  commitment: string;
  randomness: string;
}
/**
 * Keeps a person out from the next round on. For the host, or that person.
 */
export interface SitOut {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "sit_out";
  person: number;
  out?: boolean;
}
export interface Solution {
  answer: string;
  /**
   * How many moves of their own the player may need.
   */
  turns: number;
  reason: Reason;
}
export interface Start {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "start";
  /**
   * Start the first round although seats are still waiting for people.
   */
  short?: boolean;
}
export interface State {
  type: "state";
  seq: number;
  seat: number | null;
  view: {
    [k: string]: unknown;
  } | null;
  ask: number | null;
  /**
   * For a seat that is not `deciding`, its one move to cut in, which it may leave unanswered.
   */
  legal: string[];
  /**
   * After any forfeit; `view.ranking` is the order as played.
   */
  ranking: number[] | null;
  /**
   * This socket's person; null for a spectator.
   */
  you: number | null;
  /**
   * What was just stored. Null when this state answers `hello` or follows a gap.
   */
  change: ChangeSummary | null;
  /**
   * What followed from `change`. Without one, the round's latest events, to be read back.
   */
  events: Event[];
  suits: Suits | null;
  round: Round | null;
  evening: Evening;
  presence: Presence;
}
export interface TryAgain {
  /**
   * A random secret. A request that is repeated with the same one makes nothing twice.
   */
  request_key?: string | null;
  name: string;
  face?:
    | (
        | "bear"
        | "cat"
        | "chick"
        | "dog"
        | "frog"
        | "koala"
        | "lion"
        | "monkey"
        | "mouse"
        | "panda"
        | "penguin"
        | "pig"
      )
    | null;
  /**
   * How many of the round's moves stand. The person takes the seat that made the next.
   */
  moves: number;
  bot?: string;
  /**
   * A better move than the one that was made, for the person to find.
   */
  answer?: string | null;
  options?: OptionsInput;
}
/**
 * Answers a claim. For the host, or the person whose seat it asks for.
 */
export interface VerdictInput {
  /**
   * Any number. An error that answers this message carries it.
   */
  id?: number | null;
  type: "admit" | "refuse";
  claim: string;
}
/**
 * A claim, as the computer's own page sees it.
 */
export interface WaitingClaim {
  id: string;
  word: string;
  name: string;
  /**
   * The club's name; null for a seat at a table.
   */
  club: string | null;
}
export interface Welcome {
  name: string;
  members: MemberName[];
  /**
   * That of the open evening.
   */
  table: string | null;
}
