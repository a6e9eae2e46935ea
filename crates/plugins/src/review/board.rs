//! A position with the moves that are in question, and a line played out on it.

use std::time::Duration;

use downstack_bot::Move;
use downstack_canvas::{Canvas, Grid, PlayArea, Rect, TextStyle, extras};
use downstack_core::{Board, Command, Edit, Game, Piece, Position, RuleSet};
use downstack_kit::Context;
use downstack_play::palette_level;
use downstack_theme::Colour;
use downstack_words::tr;

const MOVE_SHOWN_FOR: Duration = Duration::from_millis(800);

/// The room for the board and that for the words: side by side, or one above the other in a tall window.
pub(super) fn split(mut area: Rect) -> (Rect, Rect) {
    if area.height > area.width + 8.0 {
        let words = area.cut_bottom(15.4).inset(0.6, 0.0);
        return (area, words);
    }
    area = Rect::around(area.centre(), area.width.min(42.0), area.height.min(26.0));
    let mut words = area.cut_right((area.width - 18.5).max(0.48 * area.width).min(19.0));
    words.cut_right(0.6);
    words.cut_top(0.9);
    words.cut_bottom(0.5);
    (Rect { height: area.height + 0.9, ..area }, words)
}

/// The stack and the boxes of `game`, with its piece at the spawn.
pub(super) fn draw_position(canvas: &mut Canvas, game: &Game) -> PlayArea {
    let area = extras::play_area(canvas, game.rules());
    extras::set_level(canvas, palette_level(game));
    canvas.board(area.grid, game.board());
    if let Some(piece) = game.active() {
        canvas.piece(area.grid, piece);
    }
    let mut draw_box = |place: Rect, label| {
        canvas.text(
            label,
            TextStyle::Label.left().within(place.width - 0.8),
            place.top_left().offset(0.55, 0.7),
        );
    };
    draw_box(area.next, tr("review-box-next"));
    if let Some(hold) = area.hold {
        draw_box(hold, tr("review-box-hold"));
    }
    let previews =
        game.previews().enumerate().map(|(index, kind)| (kind, extras::preview(&area, index).centre()));
    for (kind, at) in previews.chain(game.held().zip(area.hold.map(|hold| hold.centre().offset(0.0, 0.45)))) {
        canvas.blocks(&game.rules().spawn_shape(kind), at, 0.8, kind);
    }
    let (well, theme) = (area.grid.bounds(), canvas.theme());
    let waiting = (game.queued_garbage() as f32).min(well.height);
    canvas.rect(
        Rect::new(well.x - 0.45, well.bottom() - waiting, 0.25, waiting),
        0.08,
        theme.bad.faded(waiting.min(1.0)),
    );
    area
}

/// A dot sets the player's move apart from the better one for those who cannot tell the colours apart.
pub(super) fn draw_mark(
    canvas: &mut Canvas,
    grid: Grid,
    cells: [Position; 4],
    colour: Colour,
    has_dots: bool,
) {
    canvas.in_front(|canvas| {
        for square in cells.map(|cell| grid.square(cell)) {
            if has_dots {
                canvas.outlined(square.inset(0.18, 0.18), 0.12, colour.faded(0.25), colour);
                canvas.rect(square.inset(0.39, 0.39), 0.11, colour);
            } else {
                canvas.outlined(square.inset(0.04, 0.04), 0.14, colour.faded(0.28), colour);
                canvas.outlined(square.inset(0.08, 0.08), 0.12, colour.faded(0.0), colour);
            }
        }
    });
}

/// The top of the stack with each of two moves on it, if there is room.
pub(super) fn draw_side_by_side(
    canvas: &mut Canvas,
    room: Rect,
    board: &Board,
    moves: [(&str, Piece, Colour); 2],
) {
    const ROWS_BELOW: i8 = 2;
    let heights = || moves.iter().flat_map(|(_, piece, _)| piece.cells()).map(|cell| cell.y);
    let rows = (heights().min().unwrap_or(0) - ROWS_BELOW).max(0)..heights().max().unwrap_or(0) + 2;
    let side = ((room.height - 1.2) / rows.len() as f32).min((room.width - 0.6) / 20.0).min(0.62);
    if side < 0.25 {
        return;
    }
    let area = Rect { width: 20.0 * side + 0.6, ..room };
    for (mut area, (label, piece, colour)) in area.columns(2, 0.6).zip(moves) {
        canvas.text(label, TextStyle::Label.left().within(area.width), area.cut_top(0.9).left_middle());
        let (theme, area) = (canvas.theme(), Rect { height: side * rows.len() as f32, ..area });
        canvas.rect(area, 0.1, theme.background);
        let stack = board.cells().map(|(at, _)| (at, theme.dim.faded(0.45)));
        let cells = stack.chain(piece.cells().map(|at| (at, colour)));
        for (at, colour) in cells.filter(|(at, _)| rows.contains(&at.y)) {
            let (x, y) = (area.x + side * f32::from(at.x), area.y + side * f32::from(rows.end - 1 - at.y));
            canvas.rect(Rect::new(x, y, side, side).inset(0.03, 0.03), 0.05, colour);
        }
    }
}

/// A line, a move at a time and then from the start again.
pub(super) struct LineShow {
    /// Each position with the move that is made in it, and last the one that they lead to.
    steps: Vec<(Game, Option<Piece>)>,
    began: Duration,
    shown: usize,
}

impl LineShow {
    /// It stops short where garbage that enters would change the board.
    pub fn new(start: &Game, line: &[Move], now: Duration) -> Self {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        game.edit(Edit::TakeOver(Default::default()));
        game.edit(Edit::Gravity(false));
        for choice in line {
            let keys = choice.steps(&game);
            if keys.is_none() && game.rules().rule_set() == RuleSet::Modern {
                break;
            }
            steps.push((game.clone(), Some(choice.placement.piece())));
            let Some(keys) = keys else { return Self { steps, began: now, shown: 0 } };
            keys.into_iter().for_each(|step| game.apply(game.now(), Command::Step(step), &mut Vec::new()));
            game.edit(Edit::Respawn);
        }
        steps.push((game, None));
        Self { steps, began: now, shown: 0 }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let count = (cx.now() - self.began).div_duration_f32(MOVE_SHOWN_FOR) as u32;
        // The end stays for twice as long.
        self.shown = (count as usize % (self.steps.len() + 1)).min(self.steps.len() - 1);
        cx.wake_at(self.began + MOVE_SHOWN_FOR * (count + 1) + Duration::from_millis(1));
    }

    pub fn draw(&self, canvas: &mut Canvas) -> PlayArea {
        let (game, piece) = &self.steps[self.shown];
        let area = draw_position(canvas, game);
        if let Some(piece) = piece {
            draw_mark(canvas, area.grid, piece.cells(), canvas.theme().good, false);
        }
        let (moves, style) =
            (self.steps.iter().filter(|(_, piece)| piece.is_some()).count(), TextStyle::Label.right());
        let at = area.margin.right_middle();
        canvas.text(tr("review-line"), style.coloured(canvas.theme().good).within(area.margin.width), at);
        canvas.text(
            tr!("review-line-move", number = (self.shown + 1).min(moves), total = moves),
            TextStyle::Figure.right().within(area.margin.width),
            at.offset(0.0, 1.0),
        );
        area
    }
}
