//! Which language a page comes in, and what stays English.

use serde_json::{Value, json};

use crate::server::Server;

fn words(server: &Server, code: &str) -> Value {
    serde_json::from_str(server.get(&format!("/api/words/{code}")).body()).unwrap()
}

#[test]
fn a_page_comes_in_the_language_picked_or_else_the_browsers() {
    let server = Server::start("()");
    for (accepted, picked, code) in [
        ("pt-PT,pt;q=0.9,en;q=0.8", "", "pt-BR"),
        ("de-AT", "", "de"),
        ("zh-CN,zh;q=0.9", "", "zh-Hans"),
        ("fi, ru;q=0.5", "", "ru"),
        ("en-GB,de;q=0.9", "", "en"),
        ("fi", "", "en"),
        ("*;;,", "", "en"),
        ("de", "ja", "ja"),
        ("de", "fi", "de"),
    ] {
        let headers = [("accept-language", accepted), ("cookie", &format!("downstack-language={picked}"))];
        for route in ["/", "/screen"] {
            let page = server.get_with(route, &headers).into_body();
            assert!(page.contains(&format!(r#"<html lang="{code}">"#)), "{accepted} and {picked:?}");
            assert!(page.contains(&format!(r#""code":"{code}""#)));
        }
    }
    let page = server.get_with("/", &[("accept-language", "de")]).into_body();
    assert!(page.contains("Dieses Spiel braucht JavaScript.</p></noscript>"));
}

#[test]
fn an_organisers_files_mend_and_add_languages() {
    let server = Server::with_files(&[
        ("lang/de.ftl", "play = Los!"),
        ("lang/de-AT.ftl", "cancel = Lass es"),
        ("lang/en.ftl", "cancel = Never mind"),
        ("lang/nl.ftl", "language-name = Nederlands\nplay = Spelen"),
    ]);
    let (german, dutch) = (words(&server, "de"), words(&server, "nl-BE"));
    assert_eq!([&german["messages"]["play"][0], &german["messages"]["cancel"][0]], ["Los!", "Abbrechen"]);
    assert_eq!([&dutch["messages"]["play"][0], &dutch["english"]["cancel"][0]], ["Spelen", "Never mind"]);
    let austrian = words(&server, "de-AT");
    assert_eq!([&austrian["messages"]["play"][0], &austrian["messages"]["cancel"][0]], ["Los!", "Lass es"]);
    assert!(german["languages"].as_array().unwrap().contains(&json!(["nl", "Nederlands"])));
}

#[test]
fn a_failure_is_in_english_and_names_its_message() {
    let server = Server::start("(limits: (name_length: 2))");
    let (cookie, form) = (server.new_cookie(), json!({"nickname": "Ada", "consent": true}));
    let reply = server.post("/api/register", &[("cookie", &cookie), ("accept-language", "de")], &form);
    let expected = json!({
        "error": "A nickname can have at most 2 characters, and this has 3.",
        "sentence": {"id": "nickname-too-long", "values": {"most": 2, "length": 3}},
    });
    assert_eq!(serde_json::from_str::<Value>(reply.body()).unwrap(), expected);
}
