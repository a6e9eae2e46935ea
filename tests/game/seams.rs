//! What a scene can do with only the `downstack` crate, beyond what the examples show.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use downstack::bot::{Adviser, Forfeit, Situation};
use downstack::engine::{
    Board, Button, Cell, Command, Edit, Ending, EventKind, Game, Micros, PieceKind, Position, Setup, Step,
};
use downstack::play::Agent;
use downstack::{
    App, Canvas, Choice, Context, Destination, Key, Playfield, Rehearsal, Scene, Session, Source, TextStyle,
    Transition,
};

const SECOND: Duration = Duration::from_secs(1);

/// Runs a closure as its update, and shows what that says.
struct Probe<F> {
    update: F,
    words: String,
    runs_while_covered: bool,
}

fn probe<F: FnMut(&mut String, &mut Context) -> Transition>(update: F) -> Probe<F> {
    Probe { update, words: String::new(), runs_while_covered: false }
}

impl<F: FnMut(&mut String, &mut Context) -> Transition> Scene for Probe<F> {
    fn update(&mut self, cx: &mut Context) -> Transition {
        (self.update)(&mut self.words, cx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&self.words, TextStyle::Body, canvas.centre());
    }

    fn runs_while_covered(&self) -> bool {
        self.runs_while_covered
    }
}

/// Rehearses a scene that does `act` in its first update.
fn once(app: App, act: impl Fn(&mut Context) -> Transition + Copy + 'static) -> Rehearsal {
    let scene = move |_: &mut Context| {
        let mut act = Some(act);
        probe(move |_, cx| act.take().map_or(Transition::Stay, |act| act(cx)))
    };
    app.scene("once", scene).rehearse("once")
}

#[test]
fn a_value_reaches_the_scene_that_is_registered_for_its_type() {
    struct Guest(&'static str);
    let app = App::new().plugin(|registry| {
        registry.add_for("welcome", |_, Guest(name)| Probe {
            words: name.into(),
            ..probe(|_, _| Transition::Stay)
        });
    });
    let game = once(app, |_| Transition::open(Guest("Ada")));
    assert!(game.scene() == Some("welcome") && game.shows("Ada"));

    let game = once(App::new(), |_| Transition::open(7_u8));
    assert!(game.scene() == Some("once") && game.shows("no scene takes a `u8`"), "{:?}", game.texts());
}

#[test]
fn a_replacement_for_play_is_given_the_choice_of_the_menu() {
    let app = App::new().plugin(|registry| {
        registry.add_for("play", |_, choice: Choice| Probe {
            words: choice.detail.words,
            ..probe(|_, _| Transition::Stay)
        });
    });
    let mut game = app.rehearse("menu");
    game.press(Key::Enter);
    assert_eq!(game.texts()[0], "40 lines");
}

#[test]
fn a_covered_scene_runs_only_if_it_asks_to_and_its_transition_waits() {
    for (runs_while_covered, expected) in [(true, 5), (false, 0)] {
        let seconds = Rc::new(RefCell::new(0));
        let seen = Rc::clone(&seconds);
        let scene = move |cx: &mut Context| {
            let (seen, mut field) = (Rc::clone(&seen), Playfield::new(&Setup::default(), cx));
            let mut cover = Some(Transition::push("settings"));
            let update = move |_: &mut String, cx: &mut Context| {
                field.update(cx);
                *seen.borrow_mut() = field.game().now().as_micros() / 1_000_000;
                cover.take().unwrap_or(if *seen.borrow() >= 5 { Transition::Pop } else { Transition::Stay })
            };
            Probe { runs_while_covered, ..probe(update) }
        };
        let mut game = App::new().scene("clock", scene).rehearse("clock");
        (0..8).for_each(|_| game.wait(SECOND));
        assert_eq!(game.scene(), Some("settings"));
        game.press(Key::Escape);
        assert_eq!(*seconds.borrow(), expected);
        assert_eq!(game.scene(), Some(if runs_while_covered { "menu" } else { "clock" }));
    }
}

#[test]
fn a_scene_edits_plays_floods_ends_and_records_a_game() {
    let mut game = once(App::new(), |cx| {
        let mut field = Playfield::new(&Setup::default(), cx).titled("Sprint", "Mine");
        for x in [0, 1, 2, 7, 8, 9] {
            field.edit(Edit::Cell(Position { x, y: 0 }, Some(Cell::Garbage)), cx);
        }
        field.edit(Edit::Queue(&[PieceKind::I, PieceKind::O]), cx);
        field.apply(Command::Step(Step::HardDrop), cx);
        assert_eq!((field.game().board(), field.statistics().tallies.clears[0]), (&Board::default(), 1));
        field.add_garbage(3, cx);
        assert_eq!(field.game().queued_garbage(), 3);
        field.end(Ending::Complete, cx);

        let events: Vec<_> = field.take_events().map(|event| event.kind).collect();
        assert!(events.iter().any(|kind| matches!(kind, EventKind::Locked(lock) if lock.perfect_clear)));
        assert_eq!(
            (events.last(), field.take_events().count()),
            (Some(&EventKind::Ended(Ending::Complete)), 0)
        );
        assert!(matches!(field.finish(cx), Transition::Stay), "the ending is shown first");
        let results = field.input(downstack::Nav::Confirm.into(), cx);
        let mode = Choice::new("Sprint", Setup::default());
        assert!(cx.records().tables().count() == 1 && cx.best(&mode).is_none(), "a mode's table is apart");
        results
    });
    game.wait(SECOND);
    assert!(game.shows("SPRINT · MINE") && game.shows("NEW BEST"), "{:?}", game.texts());
    assert!(!game.shows("Watch replay"), "an edited game has none");
}

#[test]
fn a_scene_reads_the_replay_of_a_record() {
    let reader = |cx: &mut Context| {
        let mut field = Playfield::new(&Setup::sprint(1), cx).titled("Stack", "");
        (0..30).for_each(|_| field.apply(Command::Step(Step::HardDrop), cx));
        let _ = field.finish(cx);
        let record = cx.finished_game().unwrap().record().clone();
        let mut reply = cx.read_replay(&record);
        probe(move |words, _| {
            let mut playback = reply.take().unwrap().unwrap();
            playback.seek(Micros::from_secs(1));
            assert!(record.pieces > 5 && playback.game().pieces() == record.pieces && reply.take().is_none());
            *words = playback.replay().title().into();
            Transition::Stay
        })
    };
    assert!(App::new().scene("reader", reader).rehearse("reader").shows("Stack"));
}

#[test]
fn the_bots_advice_can_be_played() {
    let game = once(App::new(), |cx| {
        let mut setup = Setup::sprint(4);
        setup.start.board = Board::from_rows(&["XXXXXXXXX."; 4]).unwrap();
        setup.start.queue = vec![PieceKind::I];
        let mut field = Playfield::new(&setup, cx).titled("Advised", "");
        let mut adviser = Adviser::new(cx.waker());
        field.update(cx);
        adviser.ask(Situation::of(field.game()).unwrap());
        adviser.wait();
        for step in adviser.answer().flatten().unwrap().steps(field.game()).unwrap() {
            field.apply(Command::Step(step), cx);
        }
        let _ = field.finish(cx);
        field.input(downstack::Nav::Confirm.into(), cx)
    });
    assert!(game.shows("Quads 1"), "{:?}", game.texts());
}

/// The player and five bots, side by side.
struct Race(Session);

impl Scene for Race {
    fn input(&mut self, input: downstack::Input, cx: &mut Context) -> Transition {
        self.0.input(input, cx);
        Transition::Stay
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        self.0.update(cx);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (seat, column) in canvas.bounds().columns(self.0.seats().len(), 0.5).enumerate() {
            let grid = self.0.draw_board(canvas, seat, column);
            canvas.text(self.0.game(seat).pieces(), TextStyle::Figure, grid.bounds().top_left());
        }
    }
}

#[test]
fn a_session_runs_any_number_of_boards_whatever_the_frame_rate() {
    let race = |cx: &mut Context| {
        let sources: Vec<_> =
            [Source::Player].into_iter().chain((1..=5).map(|level| Source::bot(level, cx))).collect();
        Race(Session::new(sources.into_iter().map(|source| (Setup::sprint(40), source)), Duration::ZERO, cx))
    };
    for frames in [1, 500] {
        let mut game = App::new().scene("race", race).rehearse("race");
        game.press(Key::Space);
        (0..frames).for_each(|_| game.wait(10 * SECOND / frames));
        assert_eq!(game.texts()[..6], ["1", "4", "5", "7", "10", "12"]);
    }
}

#[test]
fn the_results_invent_no_game() {
    let mut game = App::new().rehearse("game-over");
    assert_eq!(game.texts(), ["No game has been finished yet.", "Esc", "Back"]);
    game.press(Key::Escape);
    assert_eq!(game.scene(), Some("menu"));
    let game = once(App::new(), |_| Transition::Replace(Destination::from("replay")));
    assert!(game.scene() == Some("menu") && game.shows("There is no replay to watch."));
}

#[test]
fn a_replacement_for_play_knows_the_chosen_game_and_is_retried() {
    let play = |cx: &mut Context| {
        let mut field = Playfield::of(cx.chosen_game().clone(), Duration::ZERO, cx);
        probe(move |words, cx| {
            *words = format!("Mine: {}", cx.chosen_game().title);
            field.update(cx);
            field.finish(cx)
        })
    };
    let mut game = App::new().scene("play", play).rehearse("menu");
    for keys in [&[Key::ArrowRight, Key::Enter][..], &[Key::KeyR]] {
        keys.iter().for_each(|&key| game.press(key));
        assert!(game.shows("Mine: Marathon"), "{:?}", game.texts());
        game.wait(3600 * SECOND);
    }
}

#[test]
fn a_game_that_a_scene_has_touched_sets_no_best_in_a_mode() {
    let touches: [fn(Playfield, &mut Context) -> Playfield; 2] = [
        |field, cx| field.played_by(Source::bot(5, cx)),
        |mut field, cx| {
            field.end(Ending::Complete, cx);
            field
        },
    ];
    for touch in touches {
        let scene = move |cx: &mut Context| {
            let mut field = touch(Playfield::of(cx.choice_of(&cx.modes()[0]), Duration::ZERO, cx), cx);
            probe(move |_, cx| {
                field.update(cx);
                field.finish(cx)
            })
        };
        let mut game = App::new().scene("touched", scene).rehearse("touched");
        game.wait(200 * SECOND);
        assert!(game.shows("NEW BEST"), "{:?}", game.texts());
        game.press(Key::Escape);
        assert!(game.scene() == Some("menu") && !game.shows("best "), "{:?}", game.texts());
    }
}

#[test]
fn a_held_key_neither_stays_down_for_a_bot_nor_is_pressed_again_by_an_edit() {
    let scene = |_: &mut Context| {
        probe(|words, cx| {
            if cx.is_key_down(Key::ArrowLeft) {
                let bot = Playfield::new(&Setup::default(), cx).played_by(Source::bot(1, cx));
                let mut field = Playfield::new(&Setup::default(), cx);
                (0..6).for_each(|x| field.edit(Edit::Cell(Position { x, y: 0 }, Some(Cell::Garbage)), cx));
                *words =
                    format!("{} {}", bot.game().is_down(Button::Left), field.session().seats()[0].keys());
            }
            Transition::Stay
        })
    };
    let mut game = App::new().scene("held", scene).rehearse("held");
    game.press(Key::ArrowLeft);
    assert_eq!(game.texts()[0], "false 1");
}

#[test]
fn a_faulty_agent_stops_neither_the_clock_nor_the_game() {
    struct Overdue(Option<Command>);
    impl Agent for Overdue {
        fn next_command(&mut self, _: &Game) -> Result<Option<Command>, Forfeit> {
            Ok(self.0)
        }

        fn next_due(&self) -> Option<Micros> {
            Some(Micros::from_secs(1))
        }
    }
    let scene = |cx: &mut Context| {
        let agents =
            [None, Some(Command::Step(Step::Left))].map(|command| Source::Agent(Box::new(Overdue(command))));
        let mut session = Session::new(agents.map(|agent| (Setup::default(), agent)), Duration::ZERO, cx);
        probe(move |words, cx| {
            session.update(cx);
            let forfeits: Vec<_> = session.seats().iter().map(|seat| seat.forfeit().is_some()).collect();
            *words = format!("{} {forfeits:?}", session.game(0).now().as_micros());
            Transition::Stay
        })
    };
    let mut game = App::new().scene("faulty", scene).rehearse("faulty");
    game.wait(10 * SECOND);
    assert_eq!(game.texts()[0], "10000000 [false, true]");
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
        .map(Into::into)
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![fs::read_to_string(path).unwrap()] })
        .collect()
}

#[test]
fn the_bundled_plugins_use_only_what_is_exported() {
    let exports =
        include_str!("../../crates/app/src/lib.rs").lines().filter(|line| !line.trim().starts_with("//"));
    let exported: BTreeSet<_> = exports.flat_map(words).collect();
    // These are exported whole.
    let open = ["core::", "play::", "kit::widgets::", "kit::wording::"];
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../plugins/src"));
    let paths = sources.iter().flat_map(|source| source.split("downstack_").skip(1));
    let paths = paths.filter(|path| !open.iter().any(|start| path.starts_with(start)));
    let used: BTreeSet<_> =
        paths.flat_map(|path| words(path.split([';', ')']).next().unwrap()).skip(1)).collect();
    assert!(used.contains("Scene") && used.contains("Bindings"));
    assert_eq!(used.difference(&exported).collect::<Vec<_>>(), ["Customise"]);
}
