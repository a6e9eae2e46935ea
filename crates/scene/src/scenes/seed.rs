//! Typing the seed of the next game.

use downstack_canvas::{Canvas, Rect, TextStyle};
use downstack_kit::widgets::{Hint, TileLayout, Tiles};
use downstack_kit::{Action, Context, Destination, Input, Nav, Reply, Scene, Transition};
use downstack_play::SeedRequest;
use downstack_profile::Choice;
use downstack_words::tr;

/// Digits, and the ids of words.
const KEYS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "seed-erase", "0", "seed-play"];
const ERASE: usize = 9;
const PLAY: usize = 11;
const LAYOUT: TileLayout = TileLayout { columns: 3, height: 1.7, gap: 0.3 };

pub(super) fn seed_for(choice: Choice) -> SeedRequest {
    SeedRequest(Box::new(move |seed| Destination::of(Choice { seed, ..choice.clone() })))
}

/// A number, and a keypad for those who have no keyboard at hand.
pub(super) struct SeedEntry {
    request: SeedRequest,
    seed: Option<u64>,
    keypad: Tiles,
    /// Whether the seed is only offered, so that typing replaces it.
    is_offer: bool,
    pasted: Option<Reply<String>>,
    problem: &'static str,
}

impl SeedEntry {
    /// It starts with the seed of the last game.
    pub fn new(request: SeedRequest, cx: &Context) -> Self {
        let mut keypad = Tiles::new(KEYS.len(), LAYOUT.columns);
        keypad.choose(PLAY);
        let seed = cx.finished_game().and_then(|finished| finished.seed());
        Self { request, seed, keypad, is_offer: true, pasted: None, problem: "" }
    }

    fn push(&mut self, digit: u32) {
        let so_far = self.seed.filter(|_| !self.is_offer).unwrap_or(0);
        self.set(so_far.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())), "seed-too-long");
    }

    fn set(&mut self, seed: Option<u64>, otherwise: &'static str) {
        self.problem = if seed.is_some() { "" } else { otherwise };
        self.seed = seed.or(self.seed);
        self.is_offer = false;
    }
}

impl Scene for SeedEntry {
    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let pressed = self.keypad.input(input).then(|| self.keypad.chosen());
        let symbol = input.typed().or(pressed.and_then(|key| KEYS[key].chars().next()));
        if let Some(digit) = symbol.and_then(|symbol| symbol.to_digit(10)) {
            self.push(digit);
        } else if pressed == Some(PLAY) {
            return Transition::replace((self.request.0)(self.seed));
        } else if pressed == Some(ERASE) || input.is(Nav::Remove) {
            self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            (self.is_offer, self.problem) = (false, "");
        } else if input.is(Nav::Paste) {
            self.pasted = Some(cx.paste());
        } else if input.is(Nav::Back) {
            return Transition::Pop;
        }
        Transition::Stay
    }

    fn update(&mut self, _: &mut Context) -> Transition {
        if let Some(text) = self.pasted.as_mut().and_then(Reply::take) {
            self.set(text.ok().and_then(|text| text.trim().parse().ok()), "seed-not-a-number");
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        const WIDTH: f32 = 13.0;
        const MARGIN: f32 = 0.9;
        let (about, style) = (tr("seed-about"), TextStyle::Caption.left());
        let about_height = canvas.paragraph_height(about, style, WIDTH - 2.0 * MARGIN).max(1.7);
        let (theme, panel) = (canvas.theme(), Rect::around(canvas.centre(), WIDTH, 13.7 + about_height));
        canvas.panel(panel);
        let mut area = panel.inset(MARGIN, 0.7);
        let title = TextStyle::Title.sized(1.2).left().within(area.width);
        canvas.text(tr("seed-title"), title, area.cut_top(1.6).left_middle());
        canvas.paragraph(about, style, area.cut_top(about_height).top_left().offset(0.0, 0.4), area.width);

        let field = area.cut_top(1.9);
        canvas.outlined(field, 0.25, theme.well, theme.accent);
        let style = TextStyle::Figure.within(field.width - 0.6);
        match self.seed {
            Some(seed) => canvas.text(seed, style, field.centre()),
            None => canvas.text(
                tr("seed-prompt"),
                TextStyle::Body.dim().within(field.width - 0.6),
                field.centre(),
            ),
        };
        canvas.text(
            tr(self.problem),
            TextStyle::Caption.coloured(theme.bad).within(area.width),
            area.cut_top(1.1).centre(),
        );
        self.keypad.draw(canvas, area, LAYOUT, |canvas, key, place, is_pointed| {
            let is_chosen = key == self.keypad.chosen();
            let (fill, ink) =
                if is_chosen { (theme.accent, theme.background) } else { (theme.well, theme.text) };
            canvas.outlined(place, 0.25, fill, if is_pointed { theme.dim } else { theme.edge });
            let style = TextStyle::Heading.sized(0.7).coloured(ink).within(place.width - 0.3);
            canvas.text(tr(KEYS[key]), style, place.centre());
        });
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn hints(&self) -> &[Hint] {
        const PASTE: Hint = Hint::new(&[Action::Nav(Nav::Paste)], "seed-hint-paste");
        const ERASE: Hint = Hint::new(&[Action::Nav(Nav::Remove)], "seed-erase");
        &[Hint::SELECT, ERASE, PASTE, Hint::BACK]
    }
}
