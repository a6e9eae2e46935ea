//! Plain requests: files, cookies and origins.

use serde_json::json;

use crate::client::Client;
use crate::server::{Server, cookie_in};

#[test]
fn the_page_comes_with_a_cookie_a_policy_and_the_theme() {
    let server = Server::start("()");
    let page = server.get("/");
    let cookie = page.headers()["set-cookie"].to_str().unwrap();
    assert!(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax") && !cookie.contains("Secure"));
    assert!(page.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'self';"));
    assert!(server.get("/theme.css").body().contains("--background: #0d1017;"));
    assert_eq!(server.get("/screen").status(), 200);
}

#[test]
fn not_me_gives_a_new_cookie_which_is_secure_behind_tls() {
    let server = Server::start("()");
    let cookie = server.new_cookie();
    let response =
        server.post("/api/not-me", &[("cookie", &cookie), ("x-forwarded-proto", "https")], &json!({}));
    assert_ne!(cookie_in(&response), cookie);
    assert!(response.headers()["set-cookie"].to_str().unwrap().contains("Secure"));
}

#[test]
fn there_is_a_qr_code_only_of_an_address_that_others_can_reach() {
    assert_eq!(Server::start("()").get("/qr.svg").status(), 404);
    assert!(
        Server::start(r#"(public_url: "https://play.example")"#).get("/qr.svg").body().starts_with("<svg")
    );
}

#[test]
fn only_our_own_pages_may_connect_or_post() {
    let server = Server::start(r#"(public_url: "https://play.example")"#);
    let own = format!("http://{}", server.address);
    for (origin, is_allowed) in [
        (own.as_str(), true),
        ("https://play.example", true),
        ("http://play.example", false),
        ("https://play.example.other.example", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        let headers = [("origin", origin)];
        for route in ["/ws", "/ws/screen"] {
            assert_eq!(
                Client::try_open(&server, route, &headers).err(),
                (!is_allowed).then_some(403),
                "{origin}"
            );
        }
        for route in ["/api/register", "/api/withdraw", "/api/not-me", "/api/ticket"] {
            assert_eq!(server.post(route, &headers, &json!({})).status() != 403, is_allowed, "{origin}");
        }
    }
}
