const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";

pub const PLAYER_PAGE: &str = include_str!("index.html");
pub const SCREEN_PAGE: &str = include_str!("screen.html");

/// Everything that the two pages load: route, content type and contents.
pub const FILES: &[(&str, &str, &[u8])] = &[
    ("/player.css", CSS, include_bytes!("player.css")),
    ("/screen.css", CSS, include_bytes!("screen.css")),
    ("/stage.css", CSS, include_bytes!("stage.css")),
    ("/style.css", CSS, include_bytes!("style.css")),
    ("/account.js", SCRIPT, include_bytes!("account.js")),
    ("/blocks.js", SCRIPT, include_bytes!("blocks.js")),
    ("/connection.js", SCRIPT, include_bytes!("connection.js")),
    ("/controls.js", SCRIPT, include_bytes!("controls.js")),
    ("/dom.js", SCRIPT, include_bytes!("dom.js")),
    ("/entry.js", SCRIPT, include_bytes!("entry.js")),
    ("/format.js", SCRIPT, include_bytes!("format.js")),
    ("/fit.js", SCRIPT, include_bytes!("fit.js")),
    ("/game.js", SCRIPT, include_bytes!("game.js")),
    ("/keyboard.js", SCRIPT, include_bytes!("keyboard.js")),
    ("/language.js", SCRIPT, include_bytes!("language.js")),
    ("/lobby.js", SCRIPT, include_bytes!("lobby.js")),
    ("/pause.js", SCRIPT, include_bytes!("pause.js")),
    ("/player.js", SCRIPT, include_bytes!("player.js")),
    ("/question.js", SCRIPT, include_bytes!("question.js")),
    ("/schedule.js", SCRIPT, include_bytes!("schedule.js")),
    ("/screen.js", SCRIPT, include_bytes!("screen.js")),
    ("/stage.js", SCRIPT, include_bytes!("stage.js")),
    ("/standings.js", SCRIPT, include_bytes!("standings.js")),
    ("/ticket.js", SCRIPT, include_bytes!("ticket.js")),
    ("/touch.js", SCRIPT, include_bytes!("touch.js")),
    ("/winners.js", SCRIPT, include_bytes!("winners.js")),
    ("/words.js", SCRIPT, include_bytes!("words.js")),
    ("/icon.svg", "image/svg+xml", include_bytes!("icon.svg")),
    // The whole font is too heavy for a venue's Wi-Fi; `scripts/subset-web-font` cuts this from it.
    ("/inter.woff2", "font/woff2", include_bytes!("inter.woff2")),
    ("/inter-license.txt", TEXT, include_bytes!("../../../assets/fonts/Inter-LICENSE.txt")),
];
