/// Everything the two pages are made of: route, content type and contents.
pub const FILES: &[(&str, &str, &[u8])] = &[
    ("/", "text/html; charset=utf-8", include_bytes!("index.html")),
    ("/screen", "text/html; charset=utf-8", include_bytes!("screen.html")),
    ("/style.css", "text/css; charset=utf-8", include_bytes!("style.css")),
];
