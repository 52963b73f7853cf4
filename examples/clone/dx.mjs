// Solo Tetris DX, written plainly from docs/dx-rules.md. It shares nothing with the engine, and
// stands for your own game.

const ROWS = 19;
const COLUMNS = 10;
const LETTERS = 'ITZSJLO';
const SHAPES = {
  I: ['01 11 21 31', '20 21 22 23', '02 12 22 32', '10 11 12 13'],
  T: ['10 01 11 21', '10 11 21 12', '01 11 21 12', '10 01 11 12'],
  Z: ['00 10 11 21', '20 11 21 12', '01 11 12 22', '10 01 11 02'],
  S: ['10 20 01 11', '10 11 21 22', '11 21 02 12', '00 01 11 12'],
  J: ['00 01 11 21', '10 20 11 12', '01 11 21 22', '10 11 02 12'],
  L: ['20 01 11 21', '10 11 12 22', '01 11 21 02', '00 10 11 12'],
  O: ['11 21 12 22', '11 21 12 22', '11 21 12 22', '11 21 12 22'],
};
/** The move of a turn's second try, by its button and the rotation before it. */
// biome-ignore format: a row a button
const KICKS = {
  A: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  B: [[1, -1], [1, 1], [-1, 1], [-1, -1]],
};
const POINTS = [0, 40, 100, 300, 1200];

const rowOf = (cell) => Array(COLUMNS).fill(cell);
const isFull = (row) => !row.includes('.') && !row.includes('=');

function cells({ piece, x, y, rotation }) {
  return SHAPES[piece][rotation].split(' ').map(([dx, dy]) => [x + Number(dx), y + Number(dy)]);
}

function divide(dividend, divisor) {
  let [value, bit] = [dividend, 0];
  for (let round = 0; round < 16; round++) {
    value = (value * 2 + bit) % 2 ** 32;
    bit = value >>> 16 >= divisor ? 1 : 0;
    value -= bit * divisor * 2 ** 16;
  }
  return (value * 2 + bit) % 2 ** 16;
}

export class Game {
  frame = 0;
  result = null;
  power = null;
  profilePower = null;
  held = '';
  direction = 0;
  armed = false;
  das = 0;
  fall = 0;
  rest = 0;
  pieceCount = 0;
  rerollCount = 0;
  lastPiece = null;

  constructor({ mode, seed, level, height, timing, profile, start = {} }) {
    const { board = [], pieces = '', active = null, score = 0, lines = 0, softDrop = 0 } = start;
    Object.assign(this, { mode, level, timing, profile, active, score, softDrop });
    this.state = seed;
    this.queue = [...pieces];
    this.shownScore = Math.min(score, 9_999_999);
    this.cappedLines = lines;
    this.lines = lines % 2 ** 16;
    this.board = board.map((row) => [...row]);
    for (let row = 0; row < 2 * height; row++) this.board.push(rowOf('='));
    this.fillUp();
    this.phase = active ? 'falling' : 'entry';
    this.timer = active ? 0 : timing.entryDelay;
    this.next = this.deal();
  }

  /** Plays one frame with these buttons held, such as "LA". */
  step(buttons) {
    const holds = (button) => buttons.includes(button);
    const pressed = [...buttons].filter((button) => !this.held.includes(button));
    this.held = buttons;
    this.frame++;
    const shift = this.autoShift(Number(holds('R')) - Number(holds('L')));
    if (pressed.includes('D')) this.armed = true;
    const soft = this.armed && holds('D') && this.direction === 0;

    if (this.phase === 'falling') this.move(pressed, shift, soft);
    else if (--this.timer === 0) {
      if (this.phase === 'clearing') this.clear();
      else this.spawn();
    }
    if (this.mode === 'ultra' && this.frame === 10_800 && !this.result) this.end('finished');
  }

  autoShift(direction) {
    if (direction !== this.direction) {
      this.direction = direction;
      this.das = this.timing.dasDelay;
      return direction;
    }
    if (direction === 0 || --this.das > 0) return 0;
    this.das = this.timing.dasRepeat;
    return direction;
  }

  move(pressed, shift, soft) {
    if (this.timer > 0) this.timer--;
    const turn = ['A', 'B'].find((button) => pressed.includes(button));
    if (turn) {
      const by = turn === 'A' ? 1 : 3;
      if (!this.tryMove(0, 0, by)) this.tryMove(...KICKS[turn][this.active.rotation], by);
    }
    if (shift) this.tryMove(shift, 0, 0);

    if (!this.fits({ ...this.active, y: this.active.y + 1 })) {
      if (soft || ++this.rest >= this.wait(this.timing.lockDelay)) this.lock();
      return;
    }
    this.fall = Math.min(this.fall + 1, 255);
    const pulled = this.timer === 0 && this.fall >= this.gravity;
    if (!pulled && !(soft && this.fall >= this.timing.softDrop)) return;
    this.tryMove(0, 1, 0);
    if (soft) {
      this.addScore(1);
      this.softDrop = (this.softDrop + 1) % 2 ** 16;
    }
  }

  tryMove(dx, dy, turns) {
    const { piece, x, y, rotation } = this.active;
    const moved = { piece, x: x + dx, y: y + dy, rotation: (rotation + turns) % 4 };
    if (!this.fits(moved)) return false;
    this.active = moved;
    if (dy !== 0) this.timer = this.fall = this.rest = 0;
    return true;
  }

  fits(active) {
    return active.y >= 0 && cells(active).every(([x, y]) => this.board[y]?.[x] === '.');
  }

  get gravity() {
    return this.timing.gravity[Math.min(this.level, 20)];
  }

  wait(frames) {
    const margin = this.timing.gravityMargin;
    return margin === 0 ? frames : Math.min(Math.max(frames, this.gravity + margin), 255);
  }

  lock() {
    for (const [x, y] of cells(this.active)) this.board[y][x] = this.active.piece;
    this.active = null;
    this.armed = false;
    const full = this.board.filter(isFull).length;
    if (full === 0) return this.begin('entry', this.timing.entryDelay);
    this.addScore(POINTS[full] * (Math.min(this.level, 20) + 1));
    this.lines = (this.lines + full) % 2 ** 16;
    this.cappedLines = Math.min(this.cappedLines + full, 999_999);
    if (this.level < 30 && this.cappedLines >= (this.level + 1) * 10) this.level++;
    if (this.mode === '40lines' && this.cappedLines >= 40) return this.end('finished');
    return this.begin('clearing', this.timing.lineClearDelay);
  }

  addScore(points) {
    this.score = (this.score + points) % 2 ** 32;
    this.shownScore = Math.min(this.shownScore + points, 9_999_999);
  }

  begin(phase, timer) {
    this.phase = phase;
    this.timer = timer;
  }

  clear() {
    this.board = this.board.filter((row) => !isFull(row));
    this.fillUp();
    this.begin('entry', this.timing.entryDelay);
  }

  fillUp() {
    while (this.board.length < ROWS) this.board.unshift(rowOf('.'));
  }

  spawn() {
    const piece = this.next;
    const y = 'SZ'.includes(piece) ? 1 : 0;
    const active = { piece, x: 3, y, rotation: 'TJL'.includes(piece) ? 2 : 0 };
    this.fall = this.rest = 0;
    this.next = this.deal();
    if (!this.fits(active)) return this.end('topout');
    this.active = active;
    return this.begin('falling', this.wait(this.timing.firstFall));
  }

  deal() {
    if (this.queue.length > 0) return this.queue.shift();
    this.pieceCount = (this.pieceCount + 1) % 7;
    for (;;) {
      this.state = (Math.imul(this.state, 0x41c64e6d) + 12345) >>> 0;
      const roll = this.state >>> 29;
      const id = roll === 7 ? this.pieceCount : roll;
      if (id !== this.lastPiece) {
        this.lastPiece = id;
        this.rerollCount = 0;
        return LETTERS[id];
      }
      if (++this.rerollCount < 5) return LETTERS[this.rerollCount];
      this.rerollCount = 0;
    }
  }

  end(result) {
    Object.assign(this, { phase: 'over', result, active: null });
    const { lines, profile } = this;
    const p = divide((this.score - (this.softDrop & ~15)) >>> 0, lines);
    if (lines === 0) this.power = 0;
    else if (lines <= 10) this.power = p >> 2;
    else if (lines <= 15) this.power = p >> 1;
    else if (lines <= 20) this.power = p - (p >> 2);
    else this.power = p;
    const games = Math.min(profile.games, 5);
    this.profilePower = Math.floor(((profile.power * games + this.power) % 2 ** 16) / (games + 1));
  }
}
