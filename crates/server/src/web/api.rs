//! The JSON routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::Server;
use super::failure::Failure;
use super::form::Form;
use super::identity::Identity;
use super::visitor::Visitor;
use crate::language::Sentence;
use crate::live::Period;
use crate::live::protocol::Me;
use crate::person::Ticket;

const STANDINGS_SHOWN: usize = 100;
/// If another program keeps the database's log in use for longer, its traces are cleared after the answer.
const TIME_TO_SCRUB: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub struct TicketForm {
    ticket: String,
}

pub async fn health(State(server): State<Arc<Server>>) -> (StatusCode, &'static str) {
    match server.hub.storage.is_disk_failing() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "The disk refuses writes. Free some space.\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

pub async fn leaderboard(State(server): State<Arc<Server>>) -> Response {
    let leaderboard = server.hub.storage.leaderboard.borrow().clone();
    Json(json!({ "standings": leaderboard.top(STANDINGS_SHOWN), "winners": leaderboard.winners() }))
        .into_response()
}

pub async fn me(State(server): State<Arc<Server>>, identity: Identity) -> Result<Json<Me>, Failure> {
    Ok(Json(server.hub.storage.me(identity.player(&server).await?).await?))
}

pub async fn register(
    State(server): State<Arc<Server>>,
    identity: Identity,
    visitor: Visitor,
    form: Result<Json<Form>, JsonRejection>,
) -> Result<Json<Me>, Failure> {
    // The rejection's own text can quote the form, e-mail and all.
    let Json(form) =
        form.map_err(|rejection| Failure::new(rejection.status(), Sentence::new("form-unreadable")))?;
    let (now, storage) = (Timestamp::now(), &server.hub.storage);
    if !Period::at(now, &server.config).allows_registration() {
        return Err(Failure::new(StatusCode::FORBIDDEN, Sentence::new("form-closed")));
    }
    if identity.is_new() {
        return Err(Failure::new(StatusCode::UNAUTHORIZED, Sentence::new("form-needs-cookies")));
    }
    let player = identity.player(&server).await?;
    let before = storage.me(player).await?;
    let registration = form.check(&server.config, visitor, &before)?;
    storage.change(move |db| db.register(player, &registration, now)).await?;
    if before.nickname.is_some() {
        // A mistyped address is someone else's.
        drop(storage.scrub());
    }
    Ok(Json(storage.me(player).await?))
}

pub async fn withdraw(State(server): State<Arc<Server>>, identity: Identity) -> Result<Json<Me>, Failure> {
    let (player, storage) = (identity.player(&server).await?, &server.hub.storage);
    if storage.change(move |db| db.withdraw(player)).await? {
        _ = timeout(TIME_TO_SCRUB, storage.scrub()).await;
    }
    Ok(Json(storage.me(player).await?))
}

/// Makes this browser the ticket's player.
pub async fn redeem(
    State(server): State<Arc<Server>>,
    identity: Identity,
    form: Result<Json<TicketForm>, JsonRejection>,
) -> Result<Response, Failure> {
    let Json(form) =
        form.map_err(|rejection| Failure::new(rejection.status(), Sentence::new("ticket-unreadable")))?;
    let ticket = Ticket::parse(&form.ticket)
        .ok_or_else(|| Failure::new(StatusCode::UNPROCESSABLE_ENTITY, Sentence::new("ticket-malformed")))?;
    let (identity, storage) = (identity.replaced()?, &server.hub.storage);
    let cookie = identity.cookie;
    let player = (storage.change(move |db| db.redeem(ticket, cookie)).await?)
        .ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, Sentence::new("ticket-unknown")))?;
    Ok((identity.set_cookie(), Json(storage.me(player).await?)).into_response())
}

pub async fn not_me(identity: Identity) -> Result<Response, Failure> {
    Ok((identity.replaced()?.set_cookie(), Json(Me::default())).into_response())
}
