use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_core::{Button, Game};
use downstack_words::tr;

/// Each has a symbol, or the id of a letter.
const KEYS: [[(Button, &str); 4]; 2] = [
    [(Button::Left, "←"), (Button::Right, "→"), (Button::SoftDrop, "↓"), (Button::HardDrop, "⤓")],
    [
        (Button::Anticlockwise, "↺"),
        (Button::Clockwise, "↻"),
        (Button::HalfTurn, "180"),
        (Button::Hold, "play-lamp-hold"),
    ],
];

/// Cuts two rows of 0.8 from the top of `room`, and draws there a cap for each button, lit while it is down.
pub fn draw_key_lamps(canvas: &mut Canvas, room: &mut Rect, game: &Game) {
    for keys in KEYS {
        for (cap, key) in room.cut_top(0.8).inset(0.0, 0.05).columns(keys.len(), 0.1).zip(keys) {
            draw_lamp(canvas, cap, key, game);
        }
    }
}

fn draw_lamp(canvas: &mut Canvas, cap: Rect, (button, symbol): (Button, &str), game: &Game) {
    if game.rules().has_button(button) {
        let theme = canvas.theme();
        let (fill, ink) =
            if game.is_down(button) { (theme.accent, theme.background) } else { (theme.panel, theme.dim) };
        canvas.outlined(cap, 0.18, fill, theme.edge);
        let size = if button == Button::HalfTurn { 0.38 } else { 0.48 };
        let style = TextStyle::Body.sized(size).weight(600).coloured(ink);
        // Type has a least size, which a small window reaches.
        let is_cramped = button == Button::HalfTurn && canvas.text_width(symbol, style) > cap.width;
        canvas.text(if is_cramped { "½" } else { tr(symbol) }, style, cap.centre());
    }
}
